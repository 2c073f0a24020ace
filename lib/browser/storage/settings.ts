import * as z from 'zod/mini';
import type { Game } from '../../games/game';
import type { Rules } from '../../games/house-rules';
import { GAMES } from '../../games/list';
import { GAME_IDS } from '../../games/rules';
import { isSame, keepingSame } from '../../matches/same';
import { EMPTY_CHAIR, type Chair } from '../../players/chairs';
import { idOf, playerKey } from '../../players/players';
import { Signal, Store } from '../store';
import { onWrittenElsewhere } from './other-tabs';
import { HELP_SHAPE, playerStore } from './player-store';

export const SETTINGS_KEY = 'speed-referee.settings';

function chairs(count: number) {
  const chair = z.object({
    name: z.string(),
    player: z.optional(z.string()),
    ...HELP_SHAPE,
  });
  return z.catch(
    z.array(chair).check(z.length(count)),
    Array.from({ length: count }, () => EMPTY_CHAIR),
  );
}

/** A bad item is dropped by itself, and an empty list is left out. */
const listOf = <Item>(item: z.ZodMiniType<Item>) =>
  z.optional(
    z.transform((items: unknown) => {
      const good = [items].flat().flatMap((one) => item.safeParse(one).data ?? []);
      return good.length > 0 ? good : undefined;
    }),
  );

/** Each game has its rules, and a chair for every seat there can be, so that a smaller table forgets nobody. */
const tables: object = Object.fromEntries(
  GAMES.flatMap(({ stored, players, rules: { schema, problem, defaults } }) => [
    [stored.rules, z.catch(schema.check(z.refine((rules) => !problem(rules))), defaults)],
    [stored.chairs, chairs(players.most)],
  ]),
);

/** Each field falls back by itself, and fields that a later version added are kept. */
const schema = z.looseObject({
  version: z.catch(z.number(), 1),
  /** The game that the referee is set for. */
  game: z.catch(z.enum(GAME_IDS), GAME_IDS[0]),
  ...tables,
  /** The family's own sets of rules. One that this version can't play is kept, and not listed. */
  savedRules: listOf(z.looseObject({ game: z.string(), name: z.string(), rules: z.unknown() })),
  /** The ids of the house rules that the referee is not to offer again. */
  declinedRules: listOf(z.string()),
  /** Where the players put themselves, in shares of the picture. Kept for resuming a round. */
  hexalSeats: z.catch(z.array(z.object({ x: z.number(), y: z.number() })), []),
  /** Speak the value on which a Hexal card matches. */
  sayMatch: z.catch(z.boolean(), false),
  /** The quiet spell before "Both stuck?". */
  stallMs: z.catch(z.number().check(z.gte(1000), z.lte(60_000)), 4000),
  /** The quiet before the coach's spoken hint. */
  hintMs: z.catch(z.number().check(z.gte(1000), z.lte(60_000)), 6000),
  speech: z.catch(z.boolean(), true),
  tones: z.catch(z.boolean(), true),
  /** The soft tick for each legal card. */
  ticks: z.catch(z.boolean(), true),
  /** Calls and stills are recorded in any case. */
  video: z.catch(z.boolean(), true),
  cameraId: z.catch(z.optional(z.string()), undefined),
  /** The players have been told that this browser may clear what it keeps. */
  warned: z.catch(z.optional(z.boolean()), undefined),
});

export type Settings = z.infer<typeof schema>;

/** A rung in them is not used, since each player has their own. */
export const rulesIn = <R extends Rules>(chosen: Settings, { stored }: Game<R>): R =>
  chosen[stored.rules] as R;

export const chairsIn = (chosen: Settings, { stored }: Game): Chair[] =>
  chosen[stored.chairs] as Chair[];

/** The first release kept names, the coach and the handicap by seat. */
const bySeat = z.looseObject({
  names: z.catch(z.array(z.string()), []),
  hexalNames: z.catch(z.array(z.string()), []),
  coached: z.catch(z.array(z.boolean()), []),
});

type FirstTables = { rules: { handicap: number }; hexalChairs: Chair[] };

function migrated(json: unknown): Settings {
  const { names, hexalNames, coached, ...rest } = bySeat.parse(json);
  const settings = schema.parse(rest);
  if ('chairs' in rest) return settings;
  const { rules, hexalChairs } = settings as Settings & FirstTables;
  const { handicap } = rules;
  return {
    ...settings,
    rules: { ...rules, handicap: 0 },
    chairs: [-handicap, handicap].map((cards, i) => ({
      ...EMPTY_CHAIR,
      name: names[i] ?? '',
      coached: coached[i] ?? false,
      handicap: Math.max(0, cards),
    })),
    hexalChairs: hexalChairs.map((chair, i) => ({ ...chair, name: hexalNames[i] ?? '' })),
  };
}

export function parseSettings(text: string | null): Settings {
  try {
    return migrated(JSON.parse(text ?? '{}'));
  } catch {
    return schema.parse({});
  }
}

const DEFAULTS = parseSettings(null);

/** Leaves out what would be wrong on another device. */
const portable = ({ cameraId, hexalSeats, warned, version, ...chosen }: Settings) => chosen;

/** Throws unless it is an object with a version. */
export const parseBackedUpSettings = (json: unknown): Settings =>
  migrated(z.looseObject({ version: z.number() }).parse(json));

type Named = { game: string; name: string };

export const haveOneName = (a: Named, b: Named): boolean =>
  a.game === b.game && playerKey(a.name) === playerKey(b.name);

const seatedIn = (chosen: Settings) => GAMES.flatMap((game) => chairsIn(chosen, game)).filter(idOf);

/** What the players chose last time, alike in every tab. */
export class SettingsStore extends Store<Settings> {
  /** The fields that were just set in this tab. */
  readonly chosenHere = new Signal<[Partial<Settings>]>();
  /** Where the browser keeps nothing, the settings last until the page is closed. */
  private unsaved: Partial<Settings> = {};

  constructor(
    private readonly storage: () => Storage,
    private readonly players = playerStore,
  ) {
    super(DEFAULTS);
    this.reload();
    const seated = seatedIn(this.get());
    if (seated.length > 0) players.carryOver('settings', seated);
  }

  reload(): void {
    this.set(keepingSame(this.get(), { ...this.stored(), ...this.unsaved }));
  }

  /** Changes these fields of the settings as they are stored now, and no others. */
  override update(fields: Partial<Settings>): void {
    this.unsaved = { ...this.unsaved, ...fields };
    try {
      this.storage().setItem(SETTINGS_KEY, JSON.stringify({ ...this.stored(), ...this.unsaved }));
      this.unsaved = {};
    } catch {
      // They stay in `unsaved`, and are tried again with the next change.
    }
    this.reload();
    this.chosenHere.emit(fields);
  }

  /** Null when nothing has been chosen. */
  forBackup(): object | null {
    const chosen = portable(this.get());
    return isSame(chosen, portable(DEFAULTS)) ? null : { version: DEFAULTS.version, ...chosen };
  }

  /** Takes from a backup whatever has not been chosen otherwise here. Lists are joined. */
  restore(backup: Settings): 'added' | 'known' | 'partly' {
    this.reload();
    const [ours, { savedRules = [], declinedRules = [], ...theirs }] = [
      this.get(),
      portable(backup),
    ];
    const { savedRules: ourSets = [], declinedRules: ourIds = [] } = ours;
    const lacking = savedRules.filter((set) => !ourSets.some((own) => isSame(own, set)));
    const added = lacking.filter((set) => !ourSets.some((own) => haveOneName(own, set)));
    const declined = declinedRules.filter((id) => !ourIds.includes(id));
    const differing = Object.keys(theirs).filter((key) => !isSame(ours[key], backup[key]));
    const wanted = differing.filter((key) => !isSame(backup[key], DEFAULTS[key]));
    const taken = wanted.filter((key) => isSame(ours[key], DEFAULTS[key]));
    this.players.meet(seatedIn(backup));
    if (wanted.length + lacking.length + declined.length === 0) return 'known';
    this.update({
      ...Object.fromEntries(taken.map((key) => [key, backup[key]])),
      ...(added.length > 0 && { savedRules: [...ourSets, ...added] }),
      ...(declined.length > 0 && { declinedRules: [...ourIds, ...declined] }),
    });
    return taken.length < wanted.length || added.length < lacking.length ? 'partly' : 'added';
  }

  private stored(): Settings {
    try {
      return parseSettings(this.storage().getItem(SETTINGS_KEY));
    } catch {
      return DEFAULTS;
    }
  }
}

export const settings = new SettingsStore(() => window.localStorage);
onWrittenElsewhere(SETTINGS_KEY, () => settings.reload());
