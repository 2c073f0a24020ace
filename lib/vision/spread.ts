import type { Networks } from './networks';
import type { Picture } from './picture';
import { FRAMED, type Reading } from './reading';
import { findStacks } from './stack-finder';
import { readClosely } from './still';
import type { TopCardReader } from './top-card';

/** Reads every separate card or pile in a frame, from left to right. */
export async function readSpread<C>(
  networks: Networks,
  reader: TopCardReader<C>,
  picture: Picture,
): Promise<Reading<C>[]> {
  const stacks = await findStacks(networks, picture);
  const readings: Reading<C>[] = [];
  for (const stack of stacks.sort((a, b) => a.centre.x - b.centre.x)) {
    readings.push(await readClosely(reader, picture, stack));
  }
  return readings.filter((reading) => reading.framing >= FRAMED);
}
