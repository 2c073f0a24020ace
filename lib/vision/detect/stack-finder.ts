import { median, sigmoid } from '../chances';
import { distance, type Point, type Quad } from '../image/geometry';
import type { Networks } from '../runtime/networks';
import type { Picture } from '../image/picture';
import { samplePatch, standardise } from '../image/sampling';

const LONG_SIDE = 384;
const STRIDE = 8;
/** The finder halves its input five times. */
const SIDE_STEP = 32;
const FACTS = 5;
const USUAL_SIZE = 40;
const FAINTEST = 0.3;
/** A closer look also takes tiles for stacks, but smaller ones than the cards. */
const CLOSER = { longSide: 640, largestShare: 0.11, smallest: 0.7 };

/** A card or a pile of cards, somewhere in a frame. */
export interface FoundStack {
  centre: Point;
  /** A card's long side there. */
  size: number;
  faceDown: boolean;
  strength: number;
}

export async function findStacks(
  networks: Networks,
  frame: Picture,
  longSide = LONG_SIDE,
): Promise<FoundStack[]> {
  const shrink = Math.max(frame.width, frame.height) / longSide;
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
  return apart(guesses.sort((a, b) => b.strength - a.strength));
}

/** Adds the stacks like these that only a closer look shows: small ones on a busy pattern. */
export async function withFainterStacks(
  networks: Networks,
  frame: Picture,
  found: FoundStack[],
): Promise<FoundStack[]> {
  const usual = median(found.map(({ size }) => size));
  if (usual > CLOSER.largestShare * Math.max(frame.width, frame.height)) return found;
  const closer = await findStacks(networks, frame, CLOSER.longSide);
  return apart([...found, ...closer.filter(({ size }) => size > CLOSER.smallest * usual)]);
}

/** Drops each guess that lies on an earlier one. */
function apart(guesses: FoundStack[]): FoundStack[] {
  const stacks: FoundStack[] = [];
  for (const guess of guesses) {
    if (stacks.every(({ centre, size }) => distance(centre, guess.centre) > 0.45 * size))
      stacks.push(guess);
  }
  return stacks;
}
