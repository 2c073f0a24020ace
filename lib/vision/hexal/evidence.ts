import { ATTRIBUTES, HEXAL_DECK, type HexalCard } from '../../games/hexal/cards';
import { softmax } from '../chances';
import type { Evidence, Identity } from '../reading';
import type { ValueLogits } from './answer';

const VALUES = 6;
/** A finger on one value leaves all six of its kind open. */
const LIKELY = 6;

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

/** All three values decide a play, so `rankConfidence` is the chance that all three are right. */
export function identifyHexal({ kinds, suits }: Evidence): Identity<HexalCard> {
  const [known, back] = softmax(kinds);
  const [colours, shapes, numbers] = ATTRIBUTES.map((_, i) =>
    softmax(suits.slice(i * VALUES, (i + 1) * VALUES)),
  );
  const chances = colours.flatMap((c) => shapes.flatMap((s) => numbers.map((n) => c * s * n)));
  const order = [...chances.keys()].sort((a, b) => chances[b] - chances[a]);
  return {
    likely: order.slice(0, LIKELY).map((i) => HEXAL_DECK[i]),
    rankConfidence: known * chances[order[0]],
    suitConfidence: 1,
    backConfidence: back,
  };
}
