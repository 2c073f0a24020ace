import { sigmoid } from './chances';
import { distance, type Point, type Quad } from './geometry';
import type { Networks } from './networks';
import type { Picture } from './picture';
import { samplePatch, standardise } from './sampling';

const LONG_SIDE = 384;
const STRIDE = 8;
/** The finder halves its input five times. */
const SIDE_STEP = 32;
const FACTS = 5;
const USUAL_SIZE = 40;
const FAINTEST = 0.3;

/** A card or a pile of cards, somewhere in a frame. */
export interface FoundStack {
  centre: Point;
  /** A card's long side there. */
  size: number;
  faceDown: boolean;
  strength: number;
}

export async function findStacks(networks: Networks, frame: Picture): Promise<FoundStack[]> {
  const shrink = Math.max(frame.width, frame.height) / LONG_SIDE;
  const fitted = (side: number): number => Math.ceil(side / shrink / SIDE_STEP - 1e-6) * SIDE_STEP;
  const [width, height] = [fitted(frame.width), fitted(frame.height)];
  const [right, bottom] = [width * shrink, height * shrink];
  const whole: Quad = [
    { x: 0, y: 0 },
    { x: right, y: 0 },
    { x: right, y: bottom },
    { x: 0, y: bottom },
  ];
  const patch = samplePatch(frame, whole, width, height);
  standardise(patch.values);
  const [answer] = await networks.finder.run(patch);

  const columns = width / STRIDE;
  const guesses: FoundStack[] = [];
  for (let cell = 0; cell < answer.length / FACTS; cell++) {
    const strength = sigmoid(answer[cell * FACTS]);
    if (strength < FAINTEST) continue;
    const [, faceDown, size, dx, dy] = answer.subarray(cell * FACTS, (cell + 1) * FACTS);
    guesses.push({
      centre: {
        x: ((cell % columns) + 0.5 + dx) * STRIDE * shrink,
        y: (Math.floor(cell / columns) + 0.5 + dy) * STRIDE * shrink,
      },
      size: Math.exp(size) * USUAL_SIZE * shrink,
      faceDown: faceDown > 0,
      strength,
    });
  }
  const stacks: FoundStack[] = [];
  for (const guess of guesses.sort((a, b) => b.strength - a.strength)) {
    if (stacks.every(({ centre, size }) => distance(centre, guess.centre) > size / 2))
      stacks.push(guess);
  }
  return stacks;
}
