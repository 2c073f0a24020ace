import * as z from 'zod/mini';
import { GAMES } from '../games/list';
import { LIMITS } from './limits';
import { card, logEntry, named, SCHEMA_NAMES, time } from './log-schema';
import { VERSION } from './version';
import { FORMAT } from './write-match';

const name = z.string().check(z.maxLength(LIMITS.nameCharacters));

/** Other keys are kept, so a tracker can note more without a new version of the file. */
const observation = z.looseObject({
  type: name,
  t: time,
  card: z.optional(z.nullable(card)),
  alternatives: z.optional(z.array(card)),
});

/** Other programs write a space for the T, or an offset with no colon. */
const asIso = (value: unknown) =>
  typeof value === 'string' ? value.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2') : value;

const game = named(
  'game',
  z.object({
    log: z.array(logEntry).check(z.maxLength(LIMITS.entriesPerGame)),
    observations: z.array(observation),
  }),
);

const header = {
  format: z.literal(FORMAT),
  version: z.literal([1, VERSION]),
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  startedAt: z.pipe(z.transform(asIso), z.iso.datetime({ offset: true })),
  practice: z.boolean(),
  typedIn: z.optional(
    z.object({ forfeit: z.boolean(), since: z.iso.datetime(), besides: z.array(name) }),
  ),
  seats: z
    .array(z.object({ name, player: z.optional(z.string()) }))
    .check(z.minLength(1), z.maxLength(LIMITS.seats)),
  model: z.nullable(name),
  games: z.array(game).check(z.maxLength(LIMITS.games)),
};

const [first, ...others] = GAMES.map(({ id, rules, deck: { bought } }) => {
  const style = { ...(bought && { deck: z.optional(bought.style) }) } as object;
  return z.object({ game: z.literal(id), ...header, rules: rules.schema, ...style });
});

export const matchFile = z.discriminatedUnion('game', [first, ...others]);

/** What `npm run schema` publishes. */
export const jsonSchema = () => ({
  title: `Speed Referee match, version ${VERSION}`,
  ...z.toJSONSchema(matchFile, {
    metadata: SCHEMA_NAMES,
    override: ({ jsonSchema: part }) => {
      delete part.additionalProperties;
    },
  }),
});
