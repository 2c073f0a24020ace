import 'fake-indexeddb/auto';
import { SavedHexalDeck } from '@/lib/browser/storage/taught-hexal';
import { DeckDatabase } from '@/lib/browser/storage/deck-database';
import { EveningStore } from '@/lib/browser/storage/evening-store';
import { MatchDatabase } from '@/lib/browser/storage/match-database';
import { MatchLibrary } from '@/lib/browser/storage/match-library';
import { MatchStore } from '@/lib/browser/storage/match-store';
import { SavedStandardDeck } from '@/lib/browser/storage/taught-standard';
import { PlayerStore } from '@/lib/browser/storage/player-store';
import { PROGRESS_KEY, ProgressStore } from '@/lib/browser/storage/progress-store';
import { SETTINGS_KEY, SettingsStore } from '@/lib/browser/storage/settings';
import { playerNamed } from '@/lib/players/players';
import { releasedText } from '../../support/released';
import { storageOf } from './local-storage';

let devices = 0;

/** `localStorage` as the first release left it. */
export const releasedItems = () =>
  new Map([
    [SETTINGS_KEY, releasedText('settings.json')],
    [PROGRESS_KEY, releasedText('progress.json')],
  ]);

/** The stores of one tab. Another with the same items and name is on the same device. */
export function device(items = new Map<string, string>(), name = `device-${devices++}`) {
  const [storage, database] = [storageOf(items), new DeckDatabase(`${name} decks`)];
  const players = new PlayerStore(() => storage);
  const store = new MatchStore(new MatchDatabase(name), players);
  return {
    database,
    players,
    store,
    library: new MatchLibrary(store),
    progress: new ProgressStore(() => storage, storageOf, players),
    evenings: new EveningStore(() => storage),
    settings: new SettingsStore(() => storage, players),
    taughtStandard: new SavedStandardDeck(database),
    taughtHexal: new SavedHexalDeck(database),
    idOf: (player: string) => playerNamed(players.get(), player).id,
    reopened: () => device(items, name),
  };
}
