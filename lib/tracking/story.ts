import type { Tally } from '../games/odds';
import type { Sighting } from './sighting';

export type DeedKind = 'flip' | 'play' | 'foul' | 'two-at-once' | 'beaten' | 'take-back' | 'aside';

/** One thing that happened, in one or more stories. A card is its place in the game's deck. */
export interface Deed {
  kind: DeedKind;
  pile: number;
  card: number;
  seat: number | null;
  t: number;
  /** The cards that landed unseen just before it. Infinity stands for any number. */
  unseen: number;
  /** Those cards were its own player's, and came in the same trip. */
  run?: boolean;
  /** The table was out of sight since the card beneath was last seen. */
  blind: boolean;
  /** It came after a hand had emptied. */
  late: boolean;
  /** For a pile that was moved aside: the seat whose hand was empty. */
  emptied?: number;
  /** Null for a deed that was taken from the log. */
  sighting: Sighting | null;
  before: Deed | null;
}

/** A card in a pile, with all that lie beneath it. */
export interface Lying {
  deed: Deed;
  /** The latest sighting of it. */
  seen: Sighting | null;
  /** It has been seen with no hand on it. */
  free: boolean;
  /** A card that has been held over it since. */
  held?: Sighting;
  /** What the reader takes it for, when the players have said that it is another. */
  readAs?: number;
  beneath: Lying | null;
}

/** One account of the game so far. Stories share their pasts, and none is ever changed. */
export interface Story {
  weight: number;
  tally: Tally;
  tops: readonly (Lying | null)[];
  last: Deed | null;
}

export const mustGoBack = ({ kind, late }: Deed): boolean =>
  late || kind === 'foul' || kind === 'two-at-once' || kind === 'beaten';

export function holds({ tops }: Story, card: number): boolean {
  for (const top of tops) {
    for (let lying = top; lying; lying = lying.beneath) if (lying.deed.card === card) return true;
  }
  return false;
}

/** The seat whose hand emptied first, if one has. */
export function emptySeat({ tally: { hands }, last }: Story): number | null {
  const first = hands.indexOf(0);
  if (first < 0) return null;
  const wasLate = last?.late && last.seat === first;
  return wasLate ? hands.lastIndexOf(0) : first;
}

/** The deeds since a time, the latest first. */
export function deedsSince({ last }: Pick<Story, 'last'>, t: number): Deed[] {
  const deeds: Deed[] = [];
  for (let deed = last; deed && deed.t >= t; deed = deed.before) deeds.push(deed);
  return deeds;
}

export const chanceOf = <S extends Story>(
  stories: readonly S[],
  test: (story: S) => unknown,
): number => stories.reduce((sum, story) => sum + (test(story) ? story.weight : 0), 0);

/** The stories given something more, likeliest first. */
export function reweighed<S extends Story>(
  stories: readonly S[],
  chanceIn: (story: S) => number,
): S[] {
  const weighed = stories.map((story) => ({ ...story, weight: story.weight * chanceIn(story) }));
  const total = chanceOf(weighed, () => true);
  for (const story of weighed) story.weight /= total;
  return weighed.sort((a, b) => b.weight - a.weight);
}
