import { z } from 'zod';
import type { Card } from '../../decks/deck';
import { copiesOf, JOKER, rankOf, RANKS, suitOf, SUITS } from '../../decks/standard/cards';
import { STANDARD_DECK } from '../../decks/standard/deck';
import { END } from '../image/card-ends';
import { JOKER_KIND, type Evidence } from '../read/reading';

const LOOKS_PER_CARD = 3;
/** Cards less alike than this say nothing, so another deck reads as if none were taught. */
const ALIKE = 0.75;
/** The logits that a perfect likeness adds. */
const FULL_WEIGHT = 30;
/** A stored pixel is a byte: 128, plus this many steps for each standard deviation. */
const STEPS = 32;
const LOOK_LENGTH = 2 * END.width * END.height * 3;

// Pixels are stored, not features, so that a deck outlives the weights it was taught with.
const Stored = z.object({
  version: z.literal(1),
  looks: z.array(
    z.object({
      card: z.enum(STANDARD_DECK.cards),
      ends: z.base64().length((LOOK_LENGTH / 3) * 4),
      /** Names the correction that taught it, so that it can be taken back. */
      source: z.string().optional(),
    }),
  ),
});
export type StoredStandardDeck = z.infer<typeof Stored>;

type TaughtLook = StoredStandardDeck['looks'][number] & { features?: Float32Array };

const pack = (look: Float32Array): string =>
  btoa(String.fromCharCode(...Uint8ClampedArray.from(look, (value) => 128 + value * STEPS)));
const unpack = (ends: string): Float32Array =>
  Float32Array.from(atob(ends), (byte) => (byte.charCodeAt(0) - 128) / STEPS);

function unit(features: Float32Array): Float32Array {
  const length = Math.hypot(...features) || 1;
  return features.map((value) => value / length);
}

/** How the cards of one particular deck look. */
export class TaughtStandardDeck {
  private looks: TaughtLook[] = [];

  static fromJSON(stored: unknown): TaughtStandardDeck {
    const parsed = Stored.safeParse(stored);
    if (!parsed.success)
      throw new Error('This is not a taught deck, or it is from a newer version.');
    const deck = new TaughtStandardDeck();
    deck.looks = parsed.data.looks;
    return deck;
  }

  teach(card: Card, look: Float32Array, source?: string): void {
    const ends = pack(look);
    // A second correction of one landing replaces the first.
    this.looks = this.looks.filter((known) => known.ends !== ends);
    const oldest = this.looks.findIndex((known) => known.card === card);
    if (!this.hasRoomFor(card)) this.looks.splice(oldest, 1);
    this.looks.push({ card, ends, ...(source && { source }) });
  }

  /** Adds the other deck's looks as far as there is room. None of this one's gives way. */
  absorb({ looks }: TaughtStandardDeck): void {
    for (const look of looks) {
      const isNew = !this.looks.some(({ ends }) => ends === look.ends);
      if (isNew && this.hasRoomFor(look.card)) this.looks.push(look);
    }
  }

  private hasRoomFor(card: Card): boolean {
    const looks = this.looks.filter((known) => known.card === card);
    return looks.length < LOOKS_PER_CARD * copiesOf(card);
  }

  cards(): Card[] {
    return STANDARD_DECK.cards.filter((card) => this.looks.some((known) => known.card === card));
  }

  /** Has the reader look at each card taught since the last time. */
  async study(featuresOf: (look: Float32Array) => Promise<Float32Array>): Promise<void> {
    for (const known of this.looks) known.features ??= unit(await featuresOf(unpack(known.ends)));
  }

  /** Adds weight to the ranks and suits of the taught cards that look like this one. */
  weigh(evidence: Evidence, features: Float32Array): Evidence {
    const seen = unit(features);
    const [kinds, suits] = [[...evidence.kinds], [...evidence.suits]];
    for (const known of this.looks) {
      const likeness = known.features?.reduce((sum, value, i) => sum + value * seen[i], 0) ?? 0;
      const weight = FULL_WEIGHT * Math.max(0, (likeness - ALIKE) / (1 - ALIKE));
      const kind = known.card === JOKER ? JOKER_KIND : RANKS.indexOf(rankOf(known.card));
      kinds[kind] = Math.max(kinds[kind], evidence.kinds[kind] + weight);
      if (known.card === JOKER) continue;
      const suit = SUITS.indexOf(suitOf(known.card));
      suits[suit] = Math.max(suits[suit], evidence.suits[suit] + weight);
    }
    return { kinds, suits };
  }

  toJSON(): StoredStandardDeck {
    return { version: 1, looks: this.looks.map(({ features, ...look }) => look) };
  }
}
