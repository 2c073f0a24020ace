import { LOOK } from '../../read/hexal/description';

const { width: WIDTH, height: HEIGHT } = LOOK;
/** A mark that reaches this rim is a frame, a finger or another card. */
const RIM = 5;
/** The ground and the ink are judged from within this one. */
const MIDDLE_RIM = 10;
/** The share of the middle that is furthest from the ground, and so is taken for ink. */
const INKED = 0.04;
/** A pixel with more of the ink than this is part of a mark. */
const EDGE = 0.45;
const SMALLEST = 20;
const NEIGHBOURS = [-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1];

/** One connected mark. Its `pixels` include the paler ones that border it. */
export interface Blot {
  pixels: number[];
  area: number;
}

const within = (rim: number, pixel: number): boolean => {
  const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
  return x >= rim && y >= rim && x < WIDTH - rim && y < HEIGHT - rim;
};
const PIXELS = [...Array(WIDTH * HEIGHT).keys()];
const SAMPLES = PIXELS.filter((pixel) => within(MIDDLE_RIM, pixel) && pixel % 5 === 0);
const INSIDE = Uint8Array.from(PIXELS, (pixel) => Number(within(RIM + 1, pixel)));

/** The level that this share of some levels, from 0 to 255, lie below. */
function levelAt(share: number, levelOf: (sample: number) => number): number {
  const counts = new Uint16Array(256);
  for (const sample of SAMPLES) counts[levelOf(sample) | 0]++;
  let level = 0;
  for (let below = counts[0]; level < 255 && below < share * SAMPLES.length;)
    below += counts[++level];
  return level;
}

/** For each pixel of a look, from 0 for the ground to 1 for the ink that stands out most. */
export function inkIn(look: Float32Array): Float32Array {
  const ground = [0, 1, 2].map((channel) => levelAt(0.5, (pixel) => look[3 * pixel + channel]));
  const [red, green, blue] = ground;
  const contrast = (pixel: number): number =>
    (Math.abs(look[3 * pixel] - red) +
      Math.abs(look[3 * pixel + 1] - green) +
      Math.abs(look[3 * pixel + 2] - blue)) /
    3;
  const least = levelAt(1 - INKED, contrast);
  const inked = SAMPLES.filter((pixel) => contrast(pixel) >= least);
  const towards = ground.map(
    (level, channel) =>
      inked.reduce((sum, pixel) => sum + look[3 * pixel + channel], 0) / inked.length - level,
  );
  const [ofRed, ofGreen, ofBlue] = towards.map((part) => part / (Math.hypot(...towards) ** 2 + 1));
  const ink = new Float32Array(PIXELS.length);
  for (let pixel = 0, i = 0; pixel < ink.length; pixel++, i += 3) {
    const share =
      (look[i] - red) * ofRed + (look[i + 1] - green) * ofGreen + (look[i + 2] - blue) * ofBlue;
    ink[pixel] = share < 0 ? 0 : share > 1 ? 1 : share;
  }
  return ink;
}

/** The marks that stand clear of the card's edge. */
export function blotsIn(ink: Float32Array): Blot[] {
  const owners = new Int16Array(ink.length).fill(-1);
  const blots: Blot[] = [];
  for (let first = 0; first < ink.length; first++) {
    if (ink[first] <= EDGE || !INSIDE[first] || owners[first] >= 0) continue;
    owners[first] = first;
    const pixels = [first];
    let [area, clear] = [0, true];
    for (const pixel of pixels) {
      if (ink[pixel] <= EDGE) continue;
      area++;
      if (!INSIDE[pixel]) {
        clear = false;
        continue;
      }
      for (const step of NEIGHBOURS) {
        if (owners[pixel + step] === first) continue;
        owners[pixel + step] = first;
        pixels.push(pixel + step);
      }
    }
    if (clear && area >= SMALLEST) blots.push({ pixels, area });
  }
  return blots;
}
