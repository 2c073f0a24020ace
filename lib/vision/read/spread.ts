import { centreOf, distance, sizeOf, type Place } from '../image/geometry';
import type { Networks } from '../runtime/networks';
import type { Picture } from '../image/picture';
import { FRAMED, type Reading } from './reading';
import { findStacks } from '../detect/stack-finder';
import { readClosely } from './still';
import { WELL_FRAMED, type TopCardReader } from './top-card';

/** The finder takes a card that is very near the camera for a smaller one. */
const NEARER = 1.7;

const isSameCard = ({ outline: a }: Reading, { outline: b }: Reading): boolean =>
  !!a && !!b && distance(centreOf(a), centreOf(b)) < sizeOf(a) / 4;

/** A numeral or a symbol on a large card can pass for a small card. */
const isPartOf = ({ outline: a }: Reading, { outline: b }: Reading): boolean =>
  !!a && !!b && sizeOf(a) < 0.75 * sizeOf(b) && distance(centreOf(a), centreOf(b)) < sizeOf(b) / 2;

/** Reads every separate card or pile in a frame, from left to right. */
export async function readSpread(
  networks: Networks,
  reader: TopCardReader,
  picture: Picture,
): Promise<Reading[]> {
  const { width, height } = picture;
  const found = await findStacks(networks, picture);
  // A bold design can hide a card from the finder, though not from the reader.
  const middle = { centre: { x: width / 2, y: height / 2 }, size: Math.min(width, height) / 3 };
  const stacks: Place[] = found.length > 0 ? found : [middle];
  const readings: Reading[] = [];
  for (const stack of stacks.sort((a, b) => a.centre.x - b.centre.x)) {
    const reading = await readClosely(reader, picture, stack);
    const larger = { ...stack, size: NEARER * stack.size };
    const second =
      reading.framing > WELL_FRAMED ? reading : await readClosely(reader, picture, larger);
    readings.push(second.framing > reading.framing ? second : reading);
  }
  const framed = readings.filter((reading) => reading.framing >= FRAMED);
  const whole = framed.filter((reading) => !framed.some((other) => isPartOf(reading, other)));
  return whole.filter(
    (reading, i) => !whole.slice(0, i).some((other) => isSameCard(reading, other)),
  );
}
