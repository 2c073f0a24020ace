import * as z from 'zod/mini';
import { DECKS } from '../decks/list';
import { REASON_WORDS } from '../log';
import { BASES, CARD_CALL_TYPES } from '../log/calls';
import { MARKS, type LossCause } from '../log/log';
import { LOSS_WORDS } from '../log/words';
import { LIMITS } from './limits';

/** The names under which the shared parts appear in the JSON Schema. */
export const SCHEMA_NAMES = z.registry<{ id: string }>();
export const named = <Schema extends z.ZodMiniType>(id: string, schema: Schema): Schema => {
  SCHEMA_NAMES.add(schema, { id });
  return schema;
};

const YEAR_MS = 365 * 24 * 3600 * 1000;

const below = (limit: number) => z.int().check(z.gte(0), z.lt(limit));
export const time = named('time', z.number().check(z.gte(-YEAR_MS), z.lte(YEAR_MS)));
const id = named('id', below(2 ** 31));
const seat = named('seat', below(LIMITS.seats));
const pile = named('pile', below(LIMITS.piles));

const spelled = (value: unknown) =>
  (typeof value === 'string' && DECKS.map(({ parse }) => parse(value)).find(Boolean)) || value;
const CARDS = DECKS.flatMap(({ cards }) => cards);
export const card = named('card', z.pipe(z.transform(spelled), z.enum(CARDS)));

const evidence = named(
  'evidence',
  z.object({
    confidence: z.number(),
    seats: z.array(z.number()).check(z.maxLength(LIMITS.seats)),
    flipChance: z.number(),
    unseen: z.number(),
    outOfSight: z.boolean(),
    sameTrip: z.boolean(),
  }),
);

const win = { type: z.literal('win'), seat, reason: z.enum(['out', 'fewer-cards', 'agreed']) };
const draw = { type: z.literal('draw'), reason: z.enum(['stalled', 'dead-heat', 'agreed']) };
const outcome = named('outcome', z.discriminatedUnion('type', [z.object(win), z.object(draw)]));

const entryOf =
  <const Kind extends string>(kind: Kind) =>
  <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
    z.object({ id, t: time, kind: z.literal(kind), ...shape });

const counts = (most: number) => z.array(below(1000)).check(z.minLength(1), z.maxLength(most));
const basis = z.enum(BASES);
const marginMs = z.optional(z.number());
const called = entryOf('call');
const call = z.discriminatedUnion('type', [
  called({
    type: z.enum(CARD_CALL_TYPES),
    reason: z.enum(Object.keys(REASON_WORDS)),
    basis,
    pile,
    card: z.nullable(card),
    seat: z.nullable(seat),
    on: z.nullable(card),
    touchedAt: time,
    alternatives: z.array(card).check(z.maxLength(LIMITS.alternatives)),
    evidence,
    marginMs,
    landing: z.optional(z.int()),
    replaces: z.optional(id),
  }),
  called({
    type: z.literal('take-back'),
    reason: z.enum(CARD_CALL_TYPES),
    basis,
    of: id,
    pile,
    card: z.nullable(card),
    seat: z.nullable(seat),
  }),
  called({
    type: z.literal('pause'),
    reason: z.enum(['hand-empty', 'called']),
    basis,
    seat: z.nullable(seat),
    of: z.nullable(id),
    draws: counts(LIMITS.seats),
  }),
  called({
    type: z.literal('stall'),
    reason: z.enum(['quiet', 'proved', 'reshuffle', 'turn-over', 'new-target']),
    basis,
  }),
  called({ type: z.literal('flip-other'), reason: z.literal('one-sided'), basis, pile }),
  z.discriminatedUnion('reason', [
    called({ type: z.literal('reminder'), reason: z.literal('five-cards'), basis, seat }),
    called({ type: z.literal('reminder'), reason: z.literal('pile-covered'), basis, pile }),
    called({
      type: z.literal('reminder'),
      reason: z.literal('card-waits'),
      basis,
      pile,
      card: z.nullable(card),
      seat: z.nullable(seat),
    }),
  ]),
  called({
    type: z.literal('question'),
    reason: z.enum(['count-in-doubt', 'last-card-in-doubt', 'slap-unseen']),
    basis,
    likely: z.array(outcome).check(z.maxLength(2 * LIMITS.seats)),
  }),
  called({ ...win, basis, provisional: z.boolean(), marginMs }),
  called({ ...draw, basis, provisional: z.boolean(), marginMs }),
]);

const happened = entryOf('table');
const table = z.discriminatedUnion('type', [
  happened({
    type: z.literal('deal'),
    cards: counts(LIMITS.seats),
    sideCards: counts(LIMITS.piles),
  }),
  happened({ type: z.literal('lost'), cause: z.enum(Object.keys(LOSS_WORDS) as LossCause[]) }),
  happened({ type: z.enum(['found', 'joined', 'reshuffle', 'turn-over', 'aside', 'gathered']) }),
]);

const note = z.string().check(z.maxLength(LIMITS.noteCharacters));
const corrected = entryOf('correction');
const correction = z.discriminatedUnion('type', [
  corrected({ type: z.literal('card'), call: id, card }),
  corrected({ type: z.literal('seat'), call: id, seat }),
  corrected({ type: z.literal('as-flip'), call: id }),
  corrected({ type: z.literal('as-play'), call: id, seat }),
  corrected({
    type: z.literal('insert'),
    before: z.nullable(id),
    pile,
    card,
    seat: z.nullable(seat),
  }),
  corrected({ type: z.literal('taken-back'), call: id }),
  corrected({ type: z.literal('strike'), call: id }),
  corrected({
    type: z.literal('overrule'),
    call: id,
    note,
    as: z.optional(z.enum(['play', 'foul'])),
  }),
  corrected({ type: z.literal('hexal'), seat: z.nullable(seat) }),
  corrected({ type: z.literal('confirm') }),
  corrected({ type: z.literal('result'), outcome: z.nullable(outcome), note: z.optional(note) }),
  corrected({ type: z.literal('mark'), as: z.enum(MARKS), note }),
]);

/** Unknown keys are dropped: the fold tells entries apart by the keys that they have. */
export const logEntry = z.discriminatedUnion('kind', [
  named('call', call),
  named('tableEvent', table),
  entryOf('withdrawal')({ call: id }),
  entryOf('amendment')({ call: id, card: z.nullable(card), seat: z.nullable(seat), evidence }),
  named('correction', correction),
]);
