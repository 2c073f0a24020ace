import type { Card } from '../games/cards';
import type { LossCause } from '../log/log';

/** What the tracker makes of one card that came to rest on a pile. */
export interface Sighting<C = Card> {
  /** Null when a card plainly landed but could not be read. */
  card: C | null;
  /** The chance that all that the rules judge is right: the rank, or a Hexal card's three values. */
  rankConfidence: number;
  suitConfidence: number;
  /** The next likeliest cards, best first. */
  alternatives: C[];
  /** The chance that each seat laid it; sums to 1. */
  seats: number[];
  /** From the card's path alone: near 1 if it came by way of the side pile, 0.5 if unseen. */
  fromSidePile: number;
  /** Separate trips of a hand to this pile since the card beneath was last seen. */
  visits: number;
  /** How long the pile was hidden before this card could be seen. */
  hiddenMs: number;
  /** One hand laid this card and the one beneath it without leaving the pile. */
  sameTrip: boolean;
  /** No hand was seen to let go of it, so it may only be held over the pile. */
  mayBeHeld?: boolean;
  /** If a card lies unseen beneath it, the chance that each seat laid that one. */
  unseenSeats?: number[];
}

/** A card that was read for a moment before the next one covered it. Perhaps it never lay there. */
export interface Glimpsed<C = Card> extends Sighting<C> {
  id: number;
  touchedAt: number;
  /** The same hand laid the next card without leaving the pile. */
  withNext: boolean;
  /** It was seen lying under the next card, so only its name is in doubt. */
  buried?: boolean;
  /** It lay on top before the next card came, whatever the arms seemed to do. */
  laidAlone?: boolean;
}

export type { LossCause };

/** What changed on the table. Every time is in milliseconds of capture time. */
export type Observation<C = Card> =
  /** The four stacks were found. With `faceUp` the centre cards are already turned. */
  | { type: 'dealt'; t: number; faceUp: boolean }
  /** A card stays put. The hand may still be on it, so the sighting is a first one. */
  | ({
      type: 'landed';
      t: number;
      id: number;
      pile: number;
      touchedAt: number;
      glimpsed?: Glimpsed<C>[];
    } & Sighting<C>)
  /** The final word on a landing, once it lies clear or is buried. At most one per landing. */
  | ({ type: 'settled'; t: number; id: number; pile: number } & Sighting<C>)
  /**
   * The landing `id` left its pile, and the card that was beneath it shows again.
   * `shows` names that card if it had only been glimpsed there. Its landing follows.
   */
  | { type: 'removed'; t: number; id: number; pile: number; shows?: C }
  /** A hand went to this seat's draw pile. */
  | { type: 'drew'; t: number; seat: number }
  /** A draw pile came into view, or its place is now bare. Never sent for one out of view. */
  | { type: 'draw-pile'; t: number; seat: number; present: boolean }
  /** The side pile next to this centre pile is there, or its place is now bare. */
  | { type: 'side-pile'; t: number; pile: number; present: boolean }
  /** Sent for every frame in which the table is seen. `busy`: a hand moves over a stack. */
  | { type: 'watching'; t: number; busy: boolean }
  | { type: 'lost'; t: number; cause: LossCause }
  /** The table is seen again. A top that changed meanwhile follows as a landing with no visits. */
  | { type: 'found'; t: number }
  /** Hexal's pile has left its place. The next landing is a new target. */
  | { type: 'moved-aside'; t: number }
  /** The centre piles were swept up. The tracker looks for the next deal. */
  | { type: 'gathered'; t: number };
