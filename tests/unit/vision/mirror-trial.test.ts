import { expect, test } from 'vitest';
import { square } from '@/lib/vision/image/geometry';
import { MirrorTrial } from '@/lib/vision/read/mirror-trial';

const zone = square({ x: 0, y: 0 }, 1);

/** Each way is a card, its confidence and its framing. Returns the card that is believed. */
async function read(trial, plain, mirrored) {
  const reading = await trial.read(zone, async ([first]) => {
    const [card, rankConfidence, framing = 1] = first === zone[0] ? plain : mirrored;
    const hand = { cover: 0 };
    return { state: 'card', card, likely: [card], rankConfidence, framing, outline: zone, hand };
  });
  return reading.card;
}

test('a deck with four indices is not taken for mirrored when the locator misses once', async () => {
  const trial = new MirrorTrial();
  await read(trial, ['KH', 0.99999], ['KH', 0.999]);
  await read(trial, ['JH', 0.999, 0.4], ['JH', 0.999]);
  expect(await read(trial, ['7C', 0.999999], ['6C', 0.998])).toBe('7C');
});

test('a mirrored picture of such a deck is known from its first seven', async () => {
  const trial = new MirrorTrial();
  expect(await read(trial, ['6C', 0.998], ['7C', 0.999999])).toBe('7C');
});

test('a joker that reads better in a mirror shows no mirror', async () => {
  expect(await read(new MirrorTrial(), ['JH', 0.6], ['joker', 0.999999])).toBe('JH');
});
