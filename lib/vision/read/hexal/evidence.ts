import { ATTRIBUTES, HEXAL_CARDS } from '../../../decks/hexal/cards';
import { softmax } from '../../chances';
import type { Evidence, Identity } from '../reading';
import type { ValueLogits } from './description';

const VALUES = 6;
/** A finger on one value leaves all six of its kind open. */
const LIKELY = 6;
const COVERED = { from: 0.22, slope: 1.5, leastTrust: 0.45 };

/** Logits for a face that the reader knows, a back, and anything else. */
type Kinds = [known: number, back: number, unknown: number];

export const evidenceOf = (kinds: Kinds, values: ValueLogits): Evidence => ({
  kinds,
  suits: ATTRIBUTES.flatMap((attribute) => values[attribute]),
});

export const NO_EVIDENCE: Evidence = {
  kinds: [0, 0, 0],
  suits: Array<number>(ATTRIBUTES.length * VALUES).fill(0),
};

/** The reader is too sure of a card that is much covered: one finger can hide its only symbol. */
export function underHand({ kinds, suits }: Evidence, cover: number): Evidence {
  const trust = Math.max(COVERED.leastTrust, 1 - COVERED.slope * Math.max(0, cover - COVERED.from));
  return { kinds, suits: suits.map((logit) => logit * trust) };
}

/** For each attribute, the chances of its six values. */
export const valueChances = ({ suits }: Evidence): number[][] =>
  ATTRIBUTES.map((_, i) => softmax(suits.slice(i * VALUES, (i + 1) * VALUES)));

type Ranked = { index: number; chance: number };

const ranked = (chance: number, index: number): Ranked => ({ index, chance });

/** The likeliest ways to add one more value, numbered as the deck is. */
const likeliestPairs = (sofar: Ranked[], values: number[]): Ranked[] =>
  sofar
    .flatMap(({ index, chance }) =>
      values.map((own, i) => ranked(chance * own, index * VALUES + i)),
    )
    .sort((a, b) => b.chance - a.chance || a.index - b.index)
    .slice(0, LIKELY);

/** All three values decide a play, so `rankConfidence` is the chance that all three are right. */
export function identifyHexal(evidence: Evidence): Identity {
  const [known, back] = softmax(evidence.kinds);
  const [colours, shapes, numbers] = valueChances(evidence);
  const cards = likeliestPairs(likeliestPairs(colours.map(ranked), shapes), numbers);
  return {
    likely: cards.map(({ index }) => HEXAL_CARDS[index]),
    rankConfidence: known * cards[0].chance,
    suitConfidence: 1,
    backConfidence: back,
  };
}
