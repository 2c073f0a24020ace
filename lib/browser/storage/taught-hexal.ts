import type { DeckStyle } from '../../decks/deck';
import { OUR_NAMES } from '../../decks/hexal/card-names';
import { isSame } from '../../matches/same';
import { isUsable, parseTaughtDeck } from '../../vision/teach/hexal/taught-deck';
import type { Mark, TaughtDeck } from '../../vision/teach/hexal/taught-deck';
import { deckDatabase } from './deck-database';
import { SavedDeck, type SavedDeckState } from './saved-deck';

/** Its deck may be only partly taught. */
export type TaughtDeckState = SavedDeckState<TaughtDeck>;

export const CHECK_CARDS = 8;

/** The deck that a check reads by, whether or not it is in play. */
export const deckOnTrial = ({ deck }: TaughtDeckState): TaughtDeck | null =>
  deck && isUsable(deck) ? deck : null;

/** The deck to read and name Hexal cards by. Null stands for the printed one. */
export const deckInUse = (state: TaughtDeckState): TaughtDeck | null =>
  state.deck?.chosen ? deckOnTrial(state) : null;

export const checked = ({ check }: TaughtDeck): number => check.right + check.unsure + check.wrong;

/** The check's last card puts the deck in play if all were right, and otherwise out of it. */
export function withMark(deck: TaughtDeck, mark: Mark): TaughtDeck {
  const marked = { ...deck, check: { ...deck.check, [mark]: deck.check[mark] + 1 } };
  const cards = checked(marked);
  return cards < CHECK_CARDS ? marked : { ...marked, chosen: marked.check.right === cards };
}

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

/** The players' taught Hexal deck, kept on this device after every card that is taught. */
export class SavedHexalDeck extends SavedDeck<TaughtDeck> {
  constructor(database = deckDatabase) {
    super({ game: 'hexal', parse: parseTaughtDeck, merged }, database);
  }

  /** As `change`. A deck that another tab has forgotten stays forgotten. */
  edit(edit: (deck: TaughtDeck) => TaughtDeck): Promise<void> {
    return this.change((deck) => deck && edit(deck));
  }
}

export const taughtHexal = new SavedHexalDeck();
