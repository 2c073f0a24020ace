import * as z from 'zod/mini';
import { combined, ORDERS, tonight, type Evening } from '../../evening/evening';
import { GAME_IDS } from '../../games/rules';
import { isSame } from '../../matches/same';
import { Store } from '../store';
import { onWrittenElsewhere } from './other-tabs';
import { SavedJson } from './saved-json';

const EVENINGS_KEY = 'speed-referee.evenings';
const VERSION = 1;

const time = z.iso.datetime();
/** Fields that a later version added are kept. */
const schema = z.object({
  version: z.literal(VERSION),
  evenings: z.array(
    z.looseObject({
      id: z.string(),
      game: z.enum(GAME_IDS),
      order: z.enum(ORDERS),
      startedAt: time,
      endedAt: z.optional(time),
      moves: z.array(
        z.object({
          type: z.enum(['join', 'leave']),
          seat: z.object({ name: z.string(), player: z.optional(z.string()) }),
          at: time,
        }),
      ),
      turns: z.array(z.string()),
    }),
  ),
});

type Evenings = readonly Evening[];

/** Throws when it is damaged or from a newer version. */
export const parseEvenings = (json: unknown): Evenings => schema.parse(json).evenings;

export const now = (): string => new Date().toISOString();

function withRestored(evenings: Evenings, theirs: Evening): Evenings {
  const known = evenings.findIndex(({ id }) => id === theirs.id);
  if (known >= 0) return evenings.with(known, combined(evenings[known], theirs));
  return [...evenings, theirs].sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
}

/** The device's evenings, oldest first, alike in every tab. */
export class EveningStore extends Store<Evenings> {
  readonly saved;

  constructor(storage: () => Storage) {
    super([]);
    this.saved = new SavedJson(storage, EVENINGS_KEY, VERSION, schema);
    this.reload();
  }

  reload(): void {
    const stored = this.saved.read();
    if (stored && !isSame(stored.evenings, this.get())) this.set(stored.evenings);
  }

  /** Does nothing if another tab has just begun one. */
  begin(evening: Evening): void {
    this.changeAll((all) => (tonight(all, now()) ? all : [...all, evening]));
  }

  /** Changes an evening as it is stored now. */
  change(id: string, change: (evening: Evening) => Evening): void {
    this.changeAll((all) => all.map((evening) => (evening.id === id ? change(evening) : evening)));
  }

  /** Null when there are none. */
  forBackup(): object | null {
    return this.get().length > 0 ? { version: VERSION, evenings: this.get() } : null;
  }

  restore(theirs: Evenings): 'added' | 'known' | 'unkept' {
    return this.saved.outcome(this.changeAll((all) => theirs.reduce(withRestored, all)));
  }

  private changeAll(change: (evenings: Evenings) => Evenings): boolean {
    this.reload();
    const evenings = change(this.get());
    if (isSame(evenings, this.get())) return false;
    this.saved.write({ version: VERSION, evenings: evenings.map((evening) => ({ ...evening })) });
    this.set(evenings);
    return true;
  }
}

export const eveningStore = new EveningStore(() => window.localStorage);
onWrittenElsewhere(EVENINGS_KEY, () => eveningStore.reload());
