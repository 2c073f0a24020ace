import type { Opening } from '../games/layout';
import type { LossCause } from '../log/log';
import type { Point } from '../vision/image/geometry';

/** The table round a pile is divided by so many bearings, and by rings with these edges in card lengths. */
export const BEARINGS = 64;
export const RING_EDGES = [0.55, 0.9, 1.25, 1.65, 2.1, 2.6];
export const RINGS = RING_EDGES.length - 1;

/** Where a card lies, seen from above: in card lengths and radians, with the row of piles along x. */
export interface Pose extends Point {
  turn: number;
}

/** What the networks made of one card in one frame. It holds no verdict. */
export interface Face {
  /** For each thing that a card has, such as a rank and a suit, the chance of each value. */
  values: number[][];
  /** The chance that this is the outline of a card, and its face. */
  framing: number;
  pose: Pose;
  /** Its length against that of the cards that lay there, and its distance from them. */
  scale: number;
  away: number;
}

export interface Look {
  /** `unclear`: a hand is in the way, or nothing can be made out. */
  shows: 'face' | 'back' | 'bare' | 'unclear';
  top: Face | null;
  /** A second new card under the top one, from a reader that can tell. */
  beneath?: Face;
  /** The number under which the watcher keeps the card's picture. */
  landing?: number;
  /** The share of the card that a hand covers, and the step from the card's middle to that hand. */
  cover: number;
  grip: Point | null;
  /** How plainly an arm, moving or at rest, leads away from the pile: from 0 to 1. */
  reach: number;
}

export interface PileEvidence {
  /** Null when the pile was not read in this frame. */
  look: Look | null;
  /** How much of each ring an arm covers at each bearing, from 0 to 1. The inner ring comes first. */
  arms: Float32Array;
  /** The shares of the pile, and of its side pile, that are covered or moving. */
  stir: number;
  side: number | null;
}

/** What was seen of the table. Every time is in milliseconds of capture time. */
export type Observation =
  /** The piles were found, for the first time or in another place. */
  | { type: 'dealt'; t: number; opening: Opening }
  /** The players have said at which bearings they sit. */
  | { type: 'seated'; t: number; bearings: number[] }
  /** One for every frame. `busy`: a hand moves over a stack. */
  | { type: 'watching'; t: number; busy: boolean; piles: PileEvidence[] }
  /** A hand went to this seat's draw pile. */
  | { type: 'drew'; t: number; seat: number }
  /** A face-down stack was found, or its place is bare. A hand last came to it at `touchedAt`. */
  | { type: 'draw-pile'; t: number; seat: number; present: boolean; touchedAt: number }
  | { type: 'side-pile'; t: number; pile: number; present: boolean; touchedAt: number }
  | { type: 'lost'; t: number; cause: LossCause }
  | { type: 'found'; t: number }
  /** The centre piles were swept up. */
  | { type: 'gathered'; t: number };

export type Seen<Type extends Observation['type']> = Extract<Observation, { type: Type }>;
