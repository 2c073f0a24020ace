import type { Card } from '../games/cards';
import { ILLEGAL_REASONS, LEGAL_REASONS } from '../games/speed/legality';
import type { Outcome } from '../games/speed/outcome';

export interface Stamp {
  /** Unique within a game's log. */
  id: number;
  /** When it was said, in milliseconds of capture time. */
  t: number;
}

/** Whether the camera saw it, it follows from other things, or it can't be told. */
export const BASES = ['seen', 'deduced', 'unknown'] as const;
export type Basis = (typeof BASES)[number];

export const CARD_CALL_TYPES = ['flip', 'play', 'foul', 'query', 'beaten'] as const;
export const CARD_REASONS = [
  // Flips
  'opening',
  'side-pile',
  // Plays. `picked-up`: the card beneath is unknown, so this one can't be judged.
  ...LEGAL_REASONS,
  'picked-up',
  // Fouls
  ...ILLEGAL_REASONS,
  'two-at-once',
  // Beaten cards
  'lost-race',
  // Queries
  'unread',
  'unsure-card',
  'unsure-beneath',
  'unsure-player',
  'unseen-card',
  'out-of-sight',
  'flip-or-play',
  'maybe-race',
  'maybe-two-at-once',
  'maybe-taken-back',
  // A play or a foul on the players' word
  'overruled',
] as const;
export type CardReason = (typeof CARD_REASONS)[number];

/** What a call rests on, kept so that it can be judged again after a correction. */
export interface Evidence {
  /** The chance that the rank is right. */
  confidence: number;
  /** The chance that each seat laid it. */
  seats: number[];
  flipChance: number;
  /** How many cards could have landed unseen directly beneath it. */
  unseen: number;
  /** It landed while the table could not be seen. */
  outOfSight: boolean;
  sameTrip: boolean;
}

interface CallBase extends Stamp {
  kind: 'call';
  basis: Basis;
}

/** A card came to rest on a pile. */
export interface CardCall extends CallBase {
  type: (typeof CARD_CALL_TYPES)[number];
  reason: CardReason;
  pile: number;
  /** Null when unread. */
  card: Card | null;
  /** Null for a flip, or when it can't be told. */
  seat: number | null;
  /** The card it was judged against. */
  on: Card | null;
  touchedAt: number;
  /** The next likeliest cards, best first. */
  alternatives: Card[];
  evidence: Evidence;
  /** In a race: how long after the card beneath it touched. */
  marginMs?: number;
  /** The tracker's landing. These ids start again when a game is resumed. */
  landing?: number;
  /** The withdrawn call whose place in the pile this one takes. */
  replaces?: number;
}

export interface TakeBackCall extends CallBase {
  type: 'take-back';
  /** What the card had been called. */
  reason: CardCall['type'];
  /** The call that put the card there. */
  of: number;
  pile: number;
  card: Card | null;
  seat: number | null;
}

export type Prompt = CallBase &
  (
    | { type: 'stall'; reason: 'quiet' | 'proved' | 'reshuffle' }
    | { type: 'flip-other'; reason: 'one-sided'; pile: number }
    | { type: 'reminder'; reason: 'five-cards'; seat: number }
    /** Asks for a tap. `likely` holds the answers to offer, best first. */
    | { type: 'question'; reason: 'count-in-doubt' | 'last-card-in-doubt'; likely: Outcome[] }
  );

export type ResultCall = CallBase & Outcome & { provisional: boolean; marginMs?: number };

export type Call = CardCall | TakeBackCall | Prompt | ResultCall;

export const isCardCall = (call: Call): call is CardCall => 'evidence' in call;
export const isResultCall = (call: Call): call is ResultCall =>
  call.type === 'win' || call.type === 'draw';

export const mustGoBack = (call: Call): boolean => call.type === 'foul' || call.type === 'beaten';

export const outcomeOf = (result: Outcome): Outcome =>
  result.type === 'win'
    ? { type: 'win', seat: result.seat, reason: result.reason }
    : { type: 'draw', reason: result.reason };

/** The evidence for a card that is known for certain. A null seat makes it a flip. */
export const certainEvidence = (seat: number | null, seats: number): Evidence => ({
  confidence: 1,
  seats: Array.from({ length: seats }, (_, i) => (seat === null ? 1 / seats : +(i === seat))),
  flipChance: +(seat === null),
  unseen: 0,
  outOfSight: false,
  sameTrip: false,
});
