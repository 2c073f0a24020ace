import { SUITS, type Card } from '../games/cards';
import { cardEnds, END } from './card-ends';
import { sigmoid } from './chances';
import type { Quad } from './geometry';
import type { LearnedDeck } from './learned-deck';
import type { Picture } from './picture';
import { identify, KINDS, type Evidence, type Reading, type Seen } from './reading';
import { TopCardReader, ZONE_IN_CARDS } from './top-card';

export { ZONE_IN_CARDS, type Reading };

/** Both ends must look this much like a Hexal card's, since a false alarm loses a card. */
const PLAINLY_HEXAL = 0.9;
/** A card that reads this well needs no sorting. Our Hexal cards stay under 0.8. */
const PLAINLY_STANDARD = 0.99;
/** With more of a card under a hand, not even a corner shows. Training takes it to be gone. */
const HIDDEN = 0.93;

/** Reads standard cards by the index at each end. */
export class CardReader extends TopCardReader<Card> {
  deck: LearnedDeck | null = null;
  readonly identify = identify;
  protected readonly noEvidence = {
    kinds: Array<number>(KINDS).fill(0),
    suits: SUITS.map(() => 0),
  };
  protected override readonly underHand = (evidence: Evidence, cover: number): Evidence =>
    cover > HIDDEN ? this.noEvidence : evidence;

  protected async readOutline(picture: Picture, outline: Quad): Promise<Omit<Seen, 'hand'>> {
    const look = cardEnds(picture, outline);
    await this.deck?.study(async (taught) => (await this.examine(taught)).features);
    const { answer, features } = await this.examine(look);
    const perEnd = answer.length / 2;
    const sharpness = this.networks.reader.metadata.sharpness ?? 0.5;
    const both = Array.from(
      { length: perEnd },
      (_, i) => (answer[i] + answer[perEnd + i]) * sharpness,
    );
    const evidence = {
      kinds: both.slice(0, KINDS),
      suits: both.slice(KINDS, KINDS + SUITS.length),
    };
    // One buried end is enough to show that this is not the top card.
    const framing = sigmoid(Math.min(answer[perEnd - 1], answer[2 * perEnd - 1]));
    const seen = { outline, framing, look };
    const { rankConfidence, suitConfidence } = identify(evidence);
    const inDoubt = rankConfidence * suitConfidence * framing < PLAINLY_STANDARD;
    if (inDoubt && (await this.looksHexal(look)))
      return { ...seen, evidence: this.noEvidence, otherDeck: true };
    return { ...seen, evidence: this.deck?.weigh(evidence, features) ?? evidence };
  }

  private async looksHexal(look: Float32Array): Promise<boolean> {
    const [ends] = await this.networks.sorter.run({ ...END, values: look });
    return sigmoid(Math.min(...ends)) > PLAINLY_HEXAL;
  }

  private async examine(look: Float32Array): Promise<Record<'answer' | 'features', Float32Array>> {
    const patch = { ...END, values: look };
    const [answer, ends] = await this.networks.reader.run(patch, ['answer', 'features']);
    const half = ends.length / 2;
    return { answer, features: ends.subarray(0, half).map((value, i) => value + ends[half + i]) };
  }
}
