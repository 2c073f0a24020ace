import type { Extras } from '../../matches/archive';
import { MatchFileError } from '../../matches/file-error';
import { readJson } from '../../matches/read-json';
import { eveningStore, parseEvenings } from './evening-store';
import { taughtHexal } from './taught-hexal';
import { taughtStandard } from './taught-standard';
import { parsePlayers, playerStore } from './player-store';
import { parseProgress, progress } from './progress-store';
import type { SavedDeck } from './saved-deck';
import { parseBackedUpSettings, settings } from './settings';

export type ExtraName =
  'players' | 'settings' | 'progress' | 'evenings' | 'speed-deck' | 'hexal-deck';

/**
 * `partly`: this device's own was kept where the two differ. `binned`: its own is in use, and the
 * backup's is in the bin. `unkept`: it lasts only until the page is closed.
 */
export type Restored = 'added' | 'known' | 'partly' | 'binned' | 'unkept';

interface Extra {
  /** Null when there is nothing to save. */
  saved(): Promise<unknown>;
  /** Throws when it can't be read. Nothing changes until the result is called. */
  read(json: unknown): () => Restored | Promise<Restored>;
}

const deckExtra = <Deck extends object>(deck: SavedDeck<Deck>): Extra => ({
  saved: () => deck.load().then(() => deck.state.get().deck),
  read(json) {
    const theirs = deck.kind.parse(json);
    return () => deck.restore(theirs);
  },
});

const THIS_DEVICE = {
  players: playerStore,
  settings,
  progress,
  evenings: eveningStore,
  taughtStandard,
  taughtHexal,
};

/** All that a backup holds besides matches. Each is saved in the form in which it is stored. */
function extrasOf(device: typeof THIS_DEVICE): [ExtraName, Extra][] {
  const { players, settings, progress, evenings, taughtStandard, taughtHexal } = device;
  return [
    [
      'players',
      {
        saved: async () => players.forBackup(),
        read(json) {
          const theirs = parsePlayers(json);
          return () => players.restore(theirs);
        },
      },
    ],
    [
      'settings',
      {
        saved: async () => settings.forBackup(),
        read(json) {
          const theirs = parseBackedUpSettings(json);
          return () => settings.restore(theirs);
        },
      },
    ],
    [
      'progress',
      {
        saved: async () => progress.forBackup(),
        read(json) {
          const theirs = parseProgress(json);
          return () => progress.restore(theirs);
        },
      },
    ],
    [
      'evenings',
      {
        saved: async () => evenings.forBackup(),
        read(json) {
          const theirs = parseEvenings(json);
          return () => evenings.restore(theirs);
        },
      },
    ],
    ['speed-deck', deckExtra(taughtStandard)],
    ['hexal-deck', deckExtra(taughtHexal)],
  ];
}

export async function packExtras(device = THIS_DEVICE) {
  const packed = { names: [] as ExtraName[], files: {} as Extras };
  for (const [name, { saved }] of extrasOf(device)) {
    const json = await saved();
    if (!json) continue;
    packed.names.push(name);
    packed.files[`${name}.json`] = new TextEncoder().encode(JSON.stringify(json));
  }
  return packed;
}

/** Checks every file, or throws a `MatchFileError`. Nothing changes until a `restore` is called. */
export function readExtras(files: Extras, device = THIS_DEVICE) {
  return extrasOf(device).flatMap(([name, { read }]) => {
    const file = `${name}.json`;
    try {
      return files[file] ? { name, restore: read(readJson(files[file])) } : [];
    } catch (error) {
      const fault =
        error instanceof MatchFileError
          ? error.message
          : 'is damaged or from a newer Speed Referee';
      throw new MatchFileError('damaged', `holds extras/${file}, which ${fault}`);
    }
  });
}
