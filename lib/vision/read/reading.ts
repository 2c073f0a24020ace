import type { Card } from '../../decks/deck';
import { JOKER, RANKS, STANDARD_CARDS, SUITS } from '../../decks/standard/cards';
import { softmax } from '../chances';
import type { Point, Quad } from '../image/geometry';

/** The reader's first head has the thirteen ranks, then these. */
export const BACK = RANKS.length;
export const JOKER_KIND = RANKS.length + 1;
export const KINDS = RANKS.length + 2;
const NAMES = [...STANDARD_CARDS, JOKER];

/** A card is given as sure only when its rank is at least this likely. */
export const SURE_RANK = 0.8;
/** And its suit this likely. In grey light a heart and a spade can be too alike. */
const SURE_SUIT = 0.8;
/** A card that can't be named is `covered`, not `unsure`, when a hand is on this share of it. */
const COVERED = 0.4;
/** Below this chance of a true outline, nothing that was read inside it counts. */
export const FRAMED = 0.35;

/** Logits for what a card is. Several views of one card are pooled by averaging them. */
export interface Evidence {
  kinds: number[];
  suits: number[];
}

export interface Identity {
  /** The likeliest cards, best first. */
  likely: Card[];
  /** A joker counts as a rank of its own, and then no suit is in doubt. */
  rankConfidence: number;
  suitConfidence: number;
  backConfidence: number;
}

export interface HandOnCard {
  /** The share of the card that a hand covers. */
  cover: number;
  /** The middle of the hand on and next to the card, if any. */
  centre: Point | null;
  /** The middle of the part that is on the card, where a second hand seldom is. */
  fingers: Point | null;
}

/** A second card that seems to have come since the pile was last seen, and lies under the top one. */
export interface Beneath {
  outline: Quad;
  /** The chance that there is one, by the locator, and that this is its outline, by the reader. */
  marked: number;
  framing: number;
  evidence: Evidence;
}

export interface Reading extends Identity {
  /** `covered` is for a hand or an arm that hides the pile, or too much of its top card to name. */
  state: 'card' | 'back' | 'empty' | 'covered' | 'unsure';
  /** Null unless the state is `card`. */
  card: Card | null;
  /** The chance that the state, and the card if there is one, are right. */
  confidence: number;
  outline: Quad | null;
  /** The chance that the outline is the top card's. */
  framing: number;
  /** Hexal only, up to 1: how well the outline suits the locator's maps and any taught cards. */
  fit?: number;
  evidence: Evidence;
  hand: HandOnCard;
  /** The card as the reader saw it, for teaching a deck. */
  look: Float32Array | null;
  /** It looks like a card of the other game, so it is given no name. */
  otherDeck?: boolean;
  /** The printed Hexal deck only. Null when such a card was looked for and there was none. */
  beneath?: Beneath | null;
}

export function identify({ kinds, suits }: Evidence): Identity {
  const [kind, suit] = [softmax(kinds), softmax(suits)];
  const bestSuit = Math.max(...suit);
  // A joker leads only as the likeliest rank, never because the suit is in doubt.
  const chanceOf = (i: number): number =>
    NAMES[i] === JOKER
      ? kind[JOKER_KIND] * bestSuit
      : kind[Math.floor(i / SUITS.length)] * suit[i % SUITS.length];
  const order = NAMES.map((_, i) => i).sort((a, b) => chanceOf(b) - chanceOf(a));
  const likely = order.slice(0, 4).map((i) => NAMES[i]);
  return {
    likely,
    rankConfidence: Math.max(...kind.toSpliced(BACK, 1)),
    suitConfidence: likely[0] === JOKER ? 1 : bestSuit,
    backConfidence: kind[BACK],
  };
}

export function pool(views: readonly { evidence: Evidence; weight: number }[]): Evidence {
  const total = views.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (head: keyof Evidence): number[] =>
    views[0].evidence[head].map((_, i) =>
      views.reduce((sum, { evidence, weight }) => sum + (evidence[head][i] * weight) / total, 0),
    );
  return { kinds: mean('kinds'), suits: mean('suits') };
}

export type Seen = Pick<
  Reading,
  'outline' | 'framing' | 'fit' | 'evidence' | 'hand' | 'look' | 'otherDeck'
>;

export function conclude(seen: Seen, name: (evidence: Evidence) => Identity): Reading {
  const identity = name(seen.evidence);
  const { likely, rankConfidence, suitConfidence, backConfidence } = identity;
  const reading = { ...seen, ...identity, card: null };
  const confidence = rankConfidence * suitConfidence * seen.framing;
  if (seen.otherDeck) return { ...reading, state: 'unsure', confidence };
  if (seen.framing >= FRAMED) {
    if (backConfidence > 0.5) return { ...reading, state: 'back', confidence: backConfidence };
    if (rankConfidence >= SURE_RANK && suitConfidence >= SURE_SUIT)
      return { ...reading, state: 'card', card: likely[0], confidence };
  }
  const { cover } = seen.hand;
  return cover >= COVERED
    ? { ...reading, state: 'covered', confidence: cover }
    : { ...reading, state: 'unsure', confidence };
}
