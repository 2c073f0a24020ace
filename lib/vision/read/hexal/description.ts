import type { Attribute } from '../../../decks/hexal/cards';
import { withMargin } from '../../image/card-ends';
import type { Quad } from '../../image/geometry';
import type { Picture } from '../../image/picture';
import { samplePatch, standardise } from '../../image/sampling';
import type { Network } from '../../runtime/networks';
import { LOOK } from './look';
import { whiteBalanced, type Balance } from './white-balance';

// Mirrored in models/training/tasks/hexal_reader.py.
const MARGIN = 4;
export const [PRINTED, OTHER_DESIGN, BACK, STANDARD] = [0, 1, 2, 3];
const NAMING = { kind: 4, number: 6, colour: 6, shape: 6, framing: 1 };
const DESCRIBING = { kind: 4, number: 6, colour: 6, shape: 6, symbol: 58, framing: 1, ink: 3 };

/** The logits of a card, as one of the printed deck. */
export type Naming = Record<keyof typeof NAMING, number[]>;

/** Any other design is described by `symbol`, a direction that is near for like shapes, and `ink`, in CIELAB. */
export type Description = Record<keyof typeof DESCRIBING, number[]>;

/** For each attribute, the logits of its six values. */
export type ValueLogits = Record<Attribute, number[]>;

/** What a look takes in: the card and a little round it. */
export const lookOutline = (outline: Quad): Quad => withMargin(outline, MARGIN);

/** The whole card, upright, in RGB from 0 to 255. */
export const cardLook = (picture: Picture, outline: Quad): Float32Array =>
  samplePatch(picture, lookOutline(outline), LOOK.width, LOOK.height).values;

async function examine<Head extends string>(
  network: Network,
  heads: Record<Head, number>,
  values: Float32Array,
): Promise<Record<Head, number[]>> {
  standardise(values);
  const [output] = await network.run({ ...LOOK, values });
  const left = Array.from(output);
  const parts = Object.entries<number>(heads).map(([head, size]) => [head, left.splice(0, size)]);
  return Object.fromEntries(parts) as Record<Head, number[]>;
}

/** With the printed deck's network. */
export const nameLook = (network: Network, look: Float32Array): Promise<Naming> =>
  examine(network, NAMING, whiteBalanced(look));

/** With the network for any design. */
export const describeLook = (
  network: Network,
  look: Float32Array,
  balance: Balance = whiteBalanced,
): Promise<Description> => examine(network, DESCRIBING, balance(look));
