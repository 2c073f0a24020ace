import { OUR_NAMES, type DeckStyle } from '../games/hexal/card-names';
import { isSame } from '../matches/same';
import { isUsable, parseTaughtDeck, type TaughtDeck } from '../vision/teach/hexal/taught-deck';
import { deckDatabase } from './deck-database';
import { SavedDeck, type SavedDeckState } from './saved-deck';

/** Its deck may be only partly taught. */
export type BoughtDeckState = SavedDeckState<TaughtDeck>;

/** The deck to read and name Hexal cards by. Null stands for our own. */
export const deckInUse = ({ deck }: BoughtDeckState): TaughtDeck | null =>
  deck?.chosen && isUsable(deck) ? deck : null;

export const styleOf = ({ names, inks }: TaughtDeck): DeckStyle => ({
  names: { ...OUR_NAMES, ...names },
  inks,
});

/** Two decks are one only if one is the other, taught further. */
function merged(ours: TaughtDeck, theirs: TaughtDeck): TaughtDeck | null {
  const [less, more] =
    theirs.lessons.length > ours.lessons.length ? [ours, theirs] : [theirs, ours];
  const alike = less.lessons.length > 0 || isSame(less.names, more.names);
  return alike && isSame(less.lessons, more.lessons.slice(0, less.lessons.length)) ? more : null;
}

/** The players' bought Hexal deck, kept on this device after every card that is taught. */
export class BoughtDeck extends SavedDeck<TaughtDeck> {
  constructor(database = deckDatabase) {
    super({ game: 'hexal', parse: parseTaughtDeck, merged }, database);
  }

  /** As `change`. A deck that another tab has forgotten stays forgotten. */
  edit(edit: (deck: TaughtDeck) => TaughtDeck): Promise<void> {
    return this.change((deck) => deck && edit(deck));
  }
}

export const boughtDeck = new BoughtDeck();
