import * as z from 'zod/mini';
import { GAMES } from '../games/any-game';
import { DEFAULT_HEXAL_RULES, hexalRulesProblem, MAX_PLAYERS } from '../games/hexal/house-rules';
import { DEFAULT_RULES, LAST_STALL_RULES, rulesProblem } from '../games/speed/house-rules';
import { Store } from './store';

export const SETTINGS_KEY = 'speed-referee.settings';
export const LONGEST_NAME = 24;

const rules = z.object({
  equalRanks: z.boolean(),
  lastStall: z.enum(LAST_STALL_RULES),
  sidePileSize: z.number(),
  handicap: z.number(),
  winsNeeded: z.number(),
});

const hexalRules = z
  .object({ players: z.number(), sixAtMost: z.boolean(), winsNeeded: z.number() })
  .check(z.refine((value) => !hexalRulesProblem(value)));

/** Each field falls back by itself, and fields that a later version added are kept. */
const schema = z.looseObject({
  version: z.catch(z.number(), 1),
  /** The game that the referee is set for. */
  game: z.catch(z.enum(GAMES), 'speed'),
  /** By seat. An empty one is shown as "Player 1". */
  names: z.catch(z.array(z.string()).check(z.length(2)), ['', '']),
  rules: z.catch(rules.check(z.refine((value) => !rulesProblem(value))), DEFAULT_RULES),
  hexalRules: z.catch(hexalRules, DEFAULT_HEXAL_RULES),
  /** One for every seat there can be, so that a smaller table forgets nobody. */
  hexalNames: z.catch(
    z.array(z.string()).check(z.length(MAX_PLAYERS)),
    Array<string>(MAX_PLAYERS).fill(''),
  ),
  /** Where the players put themselves, in shares of the picture. Kept for resuming a round. */
  hexalSeats: z.catch(z.array(z.object({ x: z.number(), y: z.number() })), []),
  /** Speak the value on which a Hexal card matches. */
  sayMatch: z.catch(z.boolean(), false),
  /** The quiet spell before "Both stuck?". */
  stallMs: z.catch(z.number().check(z.gte(1000), z.lte(60_000)), 4000),
  /** Coach mode: who is coached, by seat, and the quiet before a spoken hint. */
  coached: z.catch(z.array(z.boolean()).check(z.length(2)), [false, false]),
  hintMs: z.catch(z.number().check(z.gte(1000), z.lte(60_000)), 6000),
  speech: z.catch(z.boolean(), true),
  tones: z.catch(z.boolean(), true),
  /** The soft tick for each legal card. */
  ticks: z.catch(z.boolean(), true),
  /** Calls and stills are recorded in any case. */
  video: z.catch(z.boolean(), true),
  cameraId: z.catch(z.optional(z.string()), undefined),
});

export type Settings = z.infer<typeof schema>;

export function parseSettings(text: string | null): Settings {
  try {
    return schema.parse(JSON.parse(text ?? '{}'));
  } catch {
    return schema.parse({});
  }
}

/** What the players chose last time. Change it with `settings.update`. */
export const settings = new Store(parseSettings(null));

/** Where the browser keeps nothing, the settings last until the page is closed. */
function quietly(action: (storage: Storage) => void): void {
  try {
    action(window.localStorage);
  } catch {
    return;
  }
}

quietly((storage) => settings.set(parseSettings(storage.getItem(SETTINGS_KEY))));
settings.subscribe((value) =>
  quietly((storage) => storage.setItem(SETTINGS_KEY, JSON.stringify(value))),
);
