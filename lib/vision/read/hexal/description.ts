import type { Attribute } from '../../../games/hexal/cards';
import { withMargin } from '../../image/card-ends';
import type { Quad } from '../../image/geometry';
import type { Network } from '../../runtime/networks';
import type { Picture } from '../../image/picture';
import { samplePatch, standardise } from '../../image/sampling';
import { whiteBalanced, type Balance } from './white-balance';

// Mirrored in models/training/tasks/hexal_reader.py.
export const LOOK = { width: 72, height: 96 };
const MARGIN = 4;
export const [OURS, OTHER_DESIGN, BACK, STANDARD] = [0, 1, 2, 3];
const HEADS = { kind: 4, number: 6, colour: 6, shape: 6, symbol: 58, framing: 1, ink: 3 };

/**
 * What the network says of a card. `colour` and `shape` are logits for our own deck only. Any other
 * design is described by `symbol`, a direction that is near for shapes that are alike, and `ink`, in CIELAB.
 */
export type Description = Record<keyof typeof HEADS, number[]>;

/** For each attribute, the logits of its six values. */
export type ValueLogits = Record<Attribute, number[]>;

/** What a look takes in: the card and a little round it. */
export const lookOutline = (outline: Quad): Quad => withMargin(outline, MARGIN);

/** The whole card, upright, in RGB from 0 to 255. */
export const cardLook = (picture: Picture, outline: Quad): Float32Array =>
  samplePatch(picture, lookOutline(outline), LOOK.width, LOOK.height).values;

export async function examine(
  network: Network,
  look: Float32Array,
  balance: Balance = whiteBalanced,
): Promise<Description> {
  const values = balance(look);
  standardise(values);
  const [output] = await network.run({ ...LOOK, values });
  const left = Array.from(output);
  const heads = Object.entries(HEADS).map(([head, length]) => [head, left.splice(0, length)]);
  return Object.fromEntries(heads) as Description;
}
