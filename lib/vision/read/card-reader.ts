import type { Card } from '../../decks/deck';
import { JOKER, SUITS } from '../../decks/standard/cards';
import { sigmoid, softmax } from '../chances';
import { cardEnds, END } from '../image/card-ends';
import type { Quad } from '../image/geometry';
import type { Picture } from '../image/picture';
import type { TaughtStandardDeck } from '../teach/taught-standard-deck';
import {
  BACK,
  identify,
  JOKER_KIND,
  KINDS,
  type Evidence,
  type Reading,
  type Seen,
} from './reading';
import { TopCardReader, ZONE_IN_CARDS } from './top-card';

export { ZONE_IN_CARDS, type Reading };

/** Both ends must look this much like a Hexal card's, since a false alarm loses a card. */
const PLAINLY_HEXAL = 0.9;
/** The chance that outline, rank and suit are all right, above which a card needs no sorting. */
const PLAINLY_STANDARD = 0.98;
/** With more of a card under a hand, not even a corner shows. Training takes it to be gone. */
const HIDDEN = 0.93;
/** Under more than a fingertip, a back with a picture on it looks much like a joker. */
const TOUCHED = 0.1;
/** A rank this likely is sure enough for a foul, so the other end could add nothing to it. */
const BEYOND_DOUBT = 0.997;

type Verdict = Pick<Seen, 'evidence' | 'framing'>;

const verdictOf = (answer: Float32Array): Verdict => ({
  evidence: {
    kinds: [...answer.subarray(0, KINDS)],
    suits: [...answer.subarray(KINDS, KINDS + SUITS.length)],
  },
  framing: sigmoid(answer[KINDS + SUITS.length]),
});

/** A joker never is: a card with one index hidden can pass for one, and so can a Hexal card. */
function isPlain({ evidence, framing }: Verdict, leastRank = 0): boolean {
  const { likely, rankConfidence, suitConfidence } = identify(evidence);
  if (likely[0] === JOKER) return false;
  return (
    rankConfidence >= leastRank && framing * rankConfidence * suitConfidence >= PLAINLY_STANDARD
  );
}

const sum = (a: Float32Array, b: Float32Array): Float32Array => a.map((value, i) => value + b[i]);

/** Reads standard cards by the index at each end. */
export class CardReader extends TopCardReader {
  deck: TaughtStandardDeck | null = null;
  readonly identify = identify;
  protected readonly noEvidence = {
    kinds: Array<number>(KINDS).fill(0),
    suits: SUITS.map(() => 0),
  };
  protected override readonly underHand = (evidence: Evidence, cover: number): Evidence => {
    const { likely, rankConfidence, backConfidence } = identify(evidence);
    const mayBeBack =
      likely[0] === JOKER && rankConfidence < PLAINLY_STANDARD && backConfidence < 0.5;
    return cover > (mayBeBack ? TOUCHED : HIDDEN) ? this.noEvidence : evidence;
  };

  chancesOf({ kinds, suits }: Evidence): { face: number; values: number[][] } {
    const ranks = softmax(kinds.toSpliced(BACK, 1));
    const joker = ranks[ranks.length - 1];
    // A joker has no suit. It is given the first, so that two looks at one agree.
    const suit = softmax(suits).map((chance, i) => (1 - joker) * chance + joker * +(i === 0));
    return { face: 1 - softmax(kinds)[BACK], values: [ranks, suit] };
  }

  /** One end is enough to know a card again. */
  override async stillShows(picture: Picture, outline: Quad, card: Card): Promise<boolean> {
    const look = cardEnds(picture, outline);
    const [end] = await this.networks.reader.run({
      ...END,
      values: look.subarray(0, look.length / 2),
    });
    const evidence = { kinds: [...end.subarray(0, KINDS)], suits: [...end.subarray(KINDS, -1)] };
    return end[end.length - 1] > 0 && identify(evidence).likely[0] === card;
  }

  protected async readOutline(picture: Picture, outline: Quad): Promise<Omit<Seen, 'hand'>> {
    const look = cardEnds(picture, outline);
    const first = await this.examine(look, 0);
    const alone = verdictOf(first.answer);
    // A taught deck is matched by both ends.
    if (!this.deck && isPlain(alone, BEYOND_DOUBT)) return { ...alone, outline, look };

    const second = await this.examine(look, 1);
    const sharpness = this.networks.reader.metadata.sharpness ?? 0.5;
    const { evidence } = verdictOf(sum(first.answer, second.answer).map((v) => v * sharpness));
    // One buried end is enough to show that this is not the top card.
    const framing = Math.min(alone.framing, verdictOf(second.answer).framing);
    const seen = { outline, framing, look };
    await this.deck?.study(async (taught) =>
      sum((await this.examine(taught, 0)).features, (await this.examine(taught, 1)).features),
    );
    const weighed = this.deck?.weigh(evidence, sum(first.features, second.features)) ?? evidence;
    const likeOwnJoker = weighed.kinds[JOKER_KIND] > evidence.kinds[JOKER_KIND];
    if (!likeOwnJoker && !isPlain({ evidence, framing }) && (await this.looksHexal(look)))
      return { ...seen, evidence: this.noEvidence, otherDeck: true };
    return { ...seen, evidence: weighed };
  }

  private async looksHexal(look: Float32Array): Promise<boolean> {
    const [ends] = await this.networks.sorter.run({ ...END, values: look });
    return sigmoid(Math.min(...ends)) > PLAINLY_HEXAL;
  }

  private async examine(
    look: Float32Array,
    end: 0 | 1,
  ): Promise<Record<'answer' | 'features', Float32Array>> {
    const values = look.subarray((end * look.length) / 2, ((end + 1) * look.length) / 2);
    const patch = { ...END, values };
    const [answer, features] = await this.networks.reader.run(patch, ['answer', 'features']);
    return { answer, features };
  }
}
