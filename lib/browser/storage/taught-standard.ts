import type { Card } from '../../decks/deck';
import { isCardCall, type Call, type Scoresheet } from '../../log';
import { TaughtStandardDeck } from '../../vision/teach/taught-standard-deck';
import type { StoredStandardDeck } from '../../vision/teach/taught-standard-deck';
import { deckDatabase } from './deck-database';
import { SavedDeck } from './saved-deck';

export interface TaughtLook {
  card: Card;
  look: Float32Array;
  /** The `sourceOf` the call whose correction taught it. */
  source?: string;
}

/** A call's time is finer than a millisecond, and so tells it from those of other games. */
export const sourceOf = ({ t, id }: Call): string => `${t}/${id}`;

const opened = (stored: StoredStandardDeck | null): TaughtStandardDeck =>
  stored ? TaughtStandardDeck.fromJSON(stored) : new TaughtStandardDeck();

export const cardsIn = (stored: StoredStandardDeck | null): Card[] => opened(stored).cards();

function merged(ours: StoredStandardDeck, theirs: StoredStandardDeck): StoredStandardDeck {
  const deck = opened(ours);
  deck.absorb(opened(theirs));
  return deck.toJSON();
}

/** The players' standard deck as the reader was taught it, kept on this device. */
export class SavedStandardDeck extends SavedDeck<StoredStandardDeck> {
  constructor(database = deckDatabase) {
    const parse = (stored: unknown) => TaughtStandardDeck.fromJSON(stored).toJSON();
    super({ game: 'speed', parse, merged }, database);
  }

  teach(looks: readonly TaughtLook[]): Promise<void> {
    return this.change((stored) => {
      const deck = opened(stored);
      for (const { card, look, source } of looks) deck.teach(card, look, source);
      return deck.toJSON();
    });
  }

  /**
   * Takes back what corrections have taught and this game no longer bears out: the look from a
   * correction that was undone or changed, and any that may have made the reader call a wrong card.
   */
  reconsider({ lines }: Scoresheet): Promise<void> {
    const standing = new Map<string, Card | null>();
    const miscalled = new Set<Card | null>();
    for (const { call, original, status, corrected } of lines) {
      if (!original || !isCardCall(original) || !isCardCall(call)) continue;
      standing.set(sourceOf(original), status === 'stands' ? call.card : null);
      if (corrected && call.card !== original.card) miscalled.add(original.card);
    }
    const holds = ({ card, source }: StoredStandardDeck['looks'][number]): boolean =>
      !source || (standing.has(source) ? standing.get(source) === card : !miscalled.has(card));
    return this.change((deck) => deck && { ...deck, looks: deck.looks.filter(holds) });
  }
}

export const taughtStandard = new SavedStandardDeck();
