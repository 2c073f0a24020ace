import { expect, test } from 'vitest';
import { TargetSearch } from '../../../lib/pipeline/target-search';
import { centreOf } from '../../../lib/vision/geometry';
import { MotionField } from '../../../lib/vision/motion';
import { HEXAL, Pile, readingOf } from './pile';

const stackAt = (x) => ({ centre: { x, y: 360 }, size: 100, faceDown: false, strength: 0.8 });
const [MIDDLE, BESIDE] = [640, 780];
const field = new MotionField(1280, 720);

/** A round in which the `tracker`'s pile has just been moved aside from the middle. */
function afterAside(tracker) {
  let tops = {};
  const read = async (_, zone) => readingOf(HEXAL, tops[Math.round(centreOf(zone).x)]);
  const search = new TargetSearch({ ...HEXAL, read });
  search.noteChosen();
  search.noteNewPlace({ tracker }, 0);
  const look = async (watched, lying) => {
    tops = lying;
    const top = lying[watched];
    const pile = { place: stackAt(watched), tracker: { top }, blankSince: top ? null : 0 };
    const found = Object.keys(lying).map((x) => stackAt(+x));
    return (await search.betterPlace(pile, true, { found, field, t: 2000 }))?.centre.x;
  };
  return { search, look };
}

const played = () => new Pile(HEXAL).lay('red-star-4', 0, 0);

test('a pile that was moved aside is no new target, though its last card never left the hand', async () => {
  const pile = played().reach(1).show('red-moon-1', { x: 10, cover: 0.4 });
  const { look } = afterAside(pile.tracker);
  expect(pile.story).toEqual(['red-star-4']);
  expect(await look(MIDDLE, { [BESIDE]: 'red-moon-1' })).toBeUndefined();
});

test('a target beside the old place is left again when a card is turned at the old one', async () => {
  const { look } = afterAside(played().tracker);
  expect(await look(MIDDLE, { [BESIDE]: 'blue-moon-2' })).toBe(BESIDE);
  expect(await look(BESIDE, { [BESIDE]: 'blue-moon-2', [MIDDLE]: 'green-star-3' })).toBe(MIDDLE);
});

test('a target beside the old place is kept once it has been played on', async () => {
  const { search, look } = afterAside(played().tracker);
  await look(MIDDLE, { [BESIDE]: 'blue-moon-2' });
  search.notePlay(stackAt(BESIDE), [], field);
  expect(await look(BESIDE, { [BESIDE]: 'blue-moon-5', [MIDDLE]: 'green-star-3' })).toBeUndefined();
});
