import type * as z from 'zod/mini';

/** A card's name in its deck, such as `7H` or `blue-star-5`. No two decks share one. */
export type Card = string;

/** What a deck calls the values of each thing that its cards have. */
export type ValueNames = Record<string, readonly string[]>;

/** What a taught deck calls its values, and its colours as CSS. */
export interface DeckStyle {
  names: ValueNames;
  inks: readonly string[];
}

export interface Deck {
  id: string;
  /** Every card that can be named, once. */
  cards: readonly Card[];
  /** Stands for a face-down card where a card is drawn. */
  back: string;
  /** The part of a card that must be read surely: a rank, or all of it. */
  judged(card: Card): string;
  /** "ten of hearts" */
  name(card: Card, values?: ValueNames): string;
  /** The judged part alone: "ten". */
  shortName(card: Card, values?: ValueNames): string;
  /** As few letters as the deck allows: "10♥". */
  label(card: Card, values?: ValueNames): string;
  /** Null when the text names no card. `examples` are spellings that it takes. */
  parse(text: string): Card | null;
  examples: string;
  /** The folders of `models` that read it. */
  networks(taught: boolean): string[];
  /** Present when a bought copy has other artwork and names, and so has a reader that is taught. */
  bought?: { style: z.ZodMiniType<DeckStyle> };
}
