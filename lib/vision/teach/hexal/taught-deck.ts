import { z } from 'zod';
import type { Card } from '../../../decks/deck';
import { valueIndex } from '../../../decks/hexal/card-names';
import { ATTRIBUTES, HEXAL_CARDS, type Attribute } from '../../../decks/hexal/cards';
import type { Quad } from '../../image/geometry';
import { LOOK } from '../../read/hexal/look';
import type { Reading } from '../../read/reading';

export const MOST_TAUGHT = 24;
/** From one card, a colour can't be told from the shape and number that came with it. */
export const LEAST_PER_VALUE = 2;
export const LONGEST_NAME = 16;
/** A poorly outlined card, or one with fingers on it, would teach the wrong thing. */
const WELL_FRAMED = 0.7;
/** Ink of a skin's colour passes for a little of a hand. */
const FREE_OF_HANDS = 0.2;

const six = <T extends z.ZodType>(item: T) => z.array(item).length(6);
const count = z.int().nonnegative();
const names = six(z.string().min(1).max(LONGEST_NAME));

// Pixels are stored, not features, so that a deck outlives the weights it was taught with.
const Stored = z.object({
  version: z.literal(1),
  /** The owner's words for the values that stand in for the printed deck's, in the same order. */
  names: z.object({ colour: names, shape: names }),
  inks: six(z.string().regex(/^#[0-9a-f]{6}$/)),
  /** The taught pictures. */
  lessons: z
    .array(
      z.object({
        card: z.enum(HEXAL_CARDS),
        pixels: z.base64().length(LOOK.width * LOOK.height * 4),
      }),
    )
    .max(MOST_TAUGHT),
  /** How it did on cards that it was not taught. */
  check: z.object({ right: count, unsure: count, wrong: count }),
  /** False while the players use the printed deck instead. */
  chosen: z.boolean(),
});

/** A bought Hexal deck, as its owner showed and named it. */
export type TaughtDeck = z.infer<typeof Stored>;
export type TaughtPicture = TaughtDeck['lessons'][number];
export type Mark = keyof TaughtDeck['check'];

export const UNCHECKED = { right: 0, unsure: 0, wrong: 0 };

export function parseTaughtDeck(stored: unknown): TaughtDeck {
  const parsed = Stored.safeParse(stored);
  if (!parsed.success) throw new Error('This is not a taught deck, or it is from a newer version.');
  return parsed.data;
}

export const namedDeck = ({ names, inks }: Pick<TaughtDeck, 'names' | 'inks'>): TaughtDeck => ({
  version: 1,
  names,
  inks,
  lessons: [],
  check: UNCHECKED,
  chosen: false,
});

export const lookOf = ({ pixels }: TaughtPicture): Float32Array =>
  Float32Array.from(atob(pixels), (byte) => byte.charCodeAt(0));

/** How many taught cards have each of an attribute's values. */
export const timesShown = (cards: readonly Card[], attribute: Attribute): number[] =>
  Array.from(
    { length: 6 },
    (_, value) => cards.filter((card) => valueIndex(card, attribute) === value).length,
  );

export const taughtCards = ({ lessons }: TaughtDeck): Card[] => lessons.map(({ card }) => card);

/** The fewest further cards after which every value has been shown often enough. */
export function stillNeeded(cards: readonly Card[]): number {
  const lacking = (attribute: Attribute): number =>
    timesShown(cards, attribute).reduce((sum, n) => sum + Math.max(0, LEAST_PER_VALUE - n), 0);
  return Math.max(...ATTRIBUTES.map(lacking));
}

export const isUsable = (deck: TaughtDeck): boolean => stillNeeded(taughtCards(deck)) === 0;

/** Why this card should not be taught, if there is a reason. */
export function refusal(deck: TaughtDeck, card: Card): 'taught' | 'no-room' | null {
  const cards = [...taughtCards(deck), card];
  if (cards.indexOf(card) < deck.lessons.length) return 'taught';
  return cards.length + stillNeeded(cards) > MOST_TAUGHT ? 'no-room' : null;
}

/** A check speaks only for the cards it was made with, so a change takes the deck out of play. */
export const withPictures = (deck: TaughtDeck, pictures: TaughtPicture[]): TaughtDeck => ({
  ...deck,
  lessons: pictures,
  check: UNCHECKED,
  chosen: false,
});

export const taughtPictureOf = (card: Card, look: Float32Array): TaughtPicture => ({
  card,
  pixels: btoa(String.fromCharCode(...Uint8ClampedArray.from(look))),
});

export type Teachable = Reading & { outline: Quad; look: Float32Array };

export const isTeachable = (reading: Reading): reading is Teachable =>
  reading.outline !== null &&
  reading.look !== null &&
  reading.framing > WELL_FRAMED &&
  reading.hand.cover < FREE_OF_HANDS;
