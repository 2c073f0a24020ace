import type { Card } from '../decks/deck';
import { judgedPart } from '../decks/list';
import { READING } from '../log/doubts';
import { distance, type Point } from '../vision/image/geometry';

/** One look at one card or pile on the table. */
export interface Glimpse {
  centre: Point;
  /** The card's long side, in the same units. */
  size: number;
  /** `back` for a face-down card, and null when it couldn't be read. */
  face: Card | null;
  /** The chance that the rank, or all of a Hexal card, is right, or that it is a back. */
  confidence: number;
  suitConfidence: number;
  covered: boolean;
}

/** A place on the table, followed from look to look. */
export interface Spot extends Glimpse {
  /**
   * `read` is enough to praise a card, and only `sure` is enough to correct one.
   * `unclear` has lain in plain view for a while without being read.
   */
  state: 'settling' | 'read' | 'sure' | 'unclear';
  /** Since when it has lain still and uncovered. */
  stillSince: number;
  /** The times of the unbroken looks that agree on its rank, and of those that were sure of it. */
  agreed: number[];
  sure: number[];
}

/** Of a card's length: further than this is another place, and less than that is lying still. */
const SAME_PLACE = 0.6;
const STILL = 0.08;
const READ = { confidence: 0.85, looks: 2, ms: 350 };
const SURE = { confidence: READING.sure, looks: 3, ms: 700 };
export const UNCLEAR_MS = 2500;

/** The nearest of `things` that lies at this place. */
export function spotAt<Thing extends Glimpse>(things: readonly Thing[], place: Point) {
  return things
    .filter(({ centre, size }) => distance(centre, place) < size * SAME_PLACE)
    .sort((a, b) => distance(a.centre, place) - distance(b.centre, place))
    .at(0);
}

const kindOf = (face: Spot['face']) => (face && face !== 'back' ? judgedPart(face) : face);

function follow(glimpse: Glimpse, before: Spot | undefined, t: number): Spot {
  const { face, confidence, covered, centre, size } = glimpse;
  const still = before && !before.covered && distance(centre, before.centre) < size * STILL;
  const same = still && kindOf(before.face) === kindOf(face);
  const streak = (earlier: number[] = [], needs: typeof READ): number[] => {
    if (covered || !face || confidence < needs.confidence) return [];
    return [...(same ? earlier.slice(0, needs.looks - 1) : []), t];
  };
  const holds = (looks: number[], needs: typeof READ): boolean =>
    looks.length >= needs.looks && t - looks[0] >= needs.ms;

  const [agreed, sure] = [streak(before?.agreed, READ), streak(before?.sure, SURE)];
  const stillSince = still && !covered ? before.stillSince : t;
  const unread = t - stillSince >= UNCLEAR_MS ? 'unclear' : 'settling';
  const state = holds(sure, SURE) ? 'sure' : holds(agreed, READ) ? 'read' : unread;
  return { ...glimpse, state, stillSince, agreed, sure };
}

/** The table's spots after one more look, at time `t`. */
export const followSpots = (spots: readonly Spot[], glimpses: Glimpse[], t: number): Spot[] =>
  glimpses.map((glimpse) => follow(glimpse, spotAt(spots, glimpse.centre), t));

export const isRead = ({ state }: Spot): boolean => state === 'read' || state === 'sure';

/** The face-up card that has been read at this spot, if any. */
export const cardAt = (spot: Spot): Card | null =>
  isRead(spot) && spot.face !== 'back' ? spot.face : null;
