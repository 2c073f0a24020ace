import { OUR_NAMES, type DeckStyle } from '../games/hexal/card-names';
import { isUsable, parseTaughtDeck, type TaughtDeck } from '../vision/hexal/taught-deck';
import { SavedDeck } from './saved-deck';
import { Store } from './store';

export interface BoughtDeckState {
  loaded: boolean;
  /** It may be only partly taught. */
  deck: TaughtDeck | null;
  /** False when the browser refused to keep it, so that it lasts only until the page closes. */
  kept: boolean;
}

/** The deck to read and name Hexal cards by. Null stands for our own. */
export const deckInUse = ({ deck }: BoughtDeckState): TaughtDeck | null =>
  deck?.chosen && isUsable(deck) ? deck : null;

export const styleOf = ({ names, inks }: TaughtDeck): DeckStyle => ({
  names: { ...OUR_NAMES, ...names },
  inks,
});

/** The players' bought Hexal deck, kept on this device after every card that is taught. */
export class BoughtDeck {
  readonly state = new Store<BoughtDeckState>({ loaded: false, deck: null, kept: true });
  private readonly saved: SavedDeck;
  private loading?: Promise<void>;

  constructor(database?: string) {
    this.saved = new SavedDeck('hexal', database);
  }

  load(): Promise<void> {
    return (this.loading ??= this.saved
      .load(parseTaughtDeck)
      .then((deck) => this.state.update({ loaded: true, deck })));
  }

  async keep(deck: TaughtDeck): Promise<void> {
    await this.load();
    this.state.update({ deck });
    this.state.update({ kept: await this.saved.keep(deck) });
  }

  async forget(): Promise<void> {
    await this.load();
    await this.saved.forget();
    this.state.update({ deck: null, kept: true });
  }
}

export const boughtDeck = new BoughtDeck();
