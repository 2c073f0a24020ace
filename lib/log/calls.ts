import type { Card } from '../decks/deck';
import type { Outcome } from '../games/outcome';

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
/** A key of `REASON_WORDS`: one of the referee's own, or one that a game gives. */
export type CardReason = string;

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
  /** The watcher's number for the card's picture. These start again when a game is resumed. */
  landing?: number;
  /** Only in older matches: the withdrawn call whose place in the pile this one takes. */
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
    | { type: 'stall'; reason: 'quiet' | 'proved' | 'reshuffle' | 'turn-over' | 'new-target' }
    | { type: 'flip-other'; reason: 'one-sided'; pile: number }
    /** `five-cards` is for a hand of any size. */
    | { type: 'reminder'; reason: 'five-cards'; seat: number }
    /** In place of a stall prompt: a hand hides a pile, or a card has yet to be taken back. */
    | { type: 'reminder'; reason: 'pile-covered'; pile: number }
    | {
        type: 'reminder';
        reason: 'card-waits';
        pile: number;
        card: Card | null;
        seat: number | null;
      }
    /** Asks for a tap. `likely` holds the answers to offer, best first. */
    | {
        type: 'question';
        reason: 'count-in-doubt' | 'last-card-in-doubt' | 'slap-unseen';
        likely: Outcome[];
      }
  );

export type ResultCall = CallBase & Outcome & { provisional: boolean; marginMs?: number };

/** A hand has emptied, and play stops for the refill. */
export interface PauseCall extends CallBase {
  type: 'pause';
  /** `called`: the players said so. */
  reason: 'hand-empty' | 'called';
  /** Whose hand is empty. Null when it can't be told. */
  seat: number | null;
  /** The call on the card that emptied it. Cards above that one are late. */
  of: number | null;
  /** How many cards each seat draws. */
  draws: number[];
}

export type Call = CardCall | TakeBackCall | PauseCall | Prompt | ResultCall;

export const isCardCall = (call: Call): call is CardCall => 'evidence' in call;
export const isResultCall = (call: Call): call is ResultCall =>
  call.type === 'win' || call.type === 'draw';

/** When it happened on the table, which for a card is a little before it was called. */
export const happenedAt = (call: Call): number => (isCardCall(call) ? call.touchedAt : call.t);

/** A run is one call, on its top card. */
export const cardsIn = ({ reason, evidence }: CardCall): number =>
  reason === 'run' ? 1 + evidence.unseen : 1;

export const mustGoBack = (call: Call): boolean => call.type === 'foul' || call.type === 'beaten';

/** The call, still unstamped, that this card has left its pile. */
export const takeBackOf = (
  { id, type, pile, card, seat }: CardCall,
  basis: Basis,
): Omit<TakeBackCall, keyof Stamp> => ({
  kind: 'call',
  type: 'take-back',
  basis,
  of: id,
  reason: type,
  pile,
  card,
  seat,
});

/** The seats to offer when it can't be told who laid a card, likeliest first. */
export const likelySeats = ({ evidence: { seats } }: CardCall): number[] =>
  [...seats.keys()].filter((seat) => seats[seat] >= 0.03).sort((a, b) => seats[b] - seats[a]);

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
