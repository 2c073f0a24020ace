import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nodeNetworks } from '../../../lib/cli/node-networks';
import { decodeVideo } from '../../../lib/cli/video-file';
import { houseRules } from '../../../lib/games/speed/house-rules';
import { SPEED_LAYOUTS } from '../../../lib/games/speed/layout';
import { Watcher } from '../../../lib/pipeline/watcher';
import { Referee } from '../../../lib/referee/referee';
import { report } from '../../../lib/log/report';
import { CardReader } from '../../../lib/vision/read/card-reader';
import { tensorsAlive } from '../../../lib/vision/runtime/networks';
import type { Picture } from '../../../lib/vision/image/picture';
import { rememberingAnswers } from '../../support/remembered-answers';

const networks = rememberingAnswers(await nodeNetworks());

const facts = ({ type, pile, card, player }) => ({ type, pile, card, player });
const truth = JSON.parse(readFileSync('tests/fixtures/videos/foul.truth.json', 'utf8')).calls;
const laid = (calls) =>
  calls.filter(({ type }) => ['play', 'foul', 'query'].includes(type)).map(facts);

/** Referees the clip with a foul. `spoil` changes a frame in place, or drops it by returning false. */
async function watch(spoil: (picture: Picture, seconds: number) => unknown = () => {}) {
  const watcher = new Watcher(networks, new CardReader(networks), SPEED_LAYOUTS, 2);
  const referee = new Referee(houseRules());
  const losses: string[] = [];
  for await (const { picture, t } of decodeVideo('tests/fixtures/videos/foul.mp4')) {
    if (spoil(picture, t / 1000) === false) continue;
    for (const observation of await watcher.watch(picture, t)) {
      referee.observe(observation);
      if (observation.type === 'lost') losses.push(observation.cause);
    }
  }
  return { ...report(referee.rules, referee.logs), losses };
}

test('calls every card of a clip, and leaves no tensor behind', async () => {
  const tensors = tensorsAlive();
  const { calls } = await watch();
  expect(laid(calls)).toEqual(laid(truth));
  expect(calls.map(({ type }) => type)).toEqual(truth.map(({ type }) => type));
  expect(tensorsAlive()).toBe(tensors);
});

test('makes the same calls at ten frames a second', async () => {
  const { calls } = await watch((_, seconds) => Math.round(seconds * 30) % 3 === 0);
  expect(laid(calls)).toEqual(laid(truth));
});

test('follows a camera that is bumped by most of a card', async () => {
  const { calls } = await watch(({ data, width }, seconds) => {
    if (seconds > 7.5) data.copyWithin(4 * (30 * width + 80), 0);
  });
  expect(laid(calls)).toEqual(laid(truth));
});

test('says when the lamp goes off, and picks up when it is back', async () => {
  const { calls, losses } = await watch(({ data }, seconds) => {
    if (seconds > 7.2 && seconds < 8.2) data.fill(3);
  });
  expect(losses).toEqual(['too-dark']);
  expect(laid(calls)).toEqual(laid(truth));
});

test('accuses nobody of a card that landed during a gap in the frames', async () => {
  const { calls, losses } = await watch((_, seconds) => seconds < 5.8 || seconds > 7.2);
  expect(losses).toEqual(['frames-stopped']);
  expect(calls.find(({ card }) => card === '9S')).toMatchObject({ type: 'query' });
  expect(calls.filter(({ type }) => type === 'foul' || type === 'stall')).toEqual([]);
});

test('dates a freeze from the first frame, if nothing has moved before it', async () => {
  let still;
  const { gaps } = await watch(({ data }, seconds) => {
    if (seconds < 4.8) return false;
    if (seconds < 7) data.set((still ??= data.slice()));
  });
  expect(gaps[0]).toMatchObject({ cause: 'frames-stopped', until: expect.any(Number) });
  expect(gaps[0].t).toBeGreaterThanOrEqual(4.8);
});

test('reads on through a camera that trembles, under a lamp with rolling bands', async () => {
  const { calls, losses } = await watch(({ data, width, height }, seconds) => {
    const [x, y] = [37, 53].map((rate) => 6 + Math.round(6 * Math.sin(seconds * rate)));
    data.copyWithin(0, 4 * (y * width + x));
    for (let row = 0; row < height; row++) {
      const light = 0.8 + 0.2 * Math.sin(row / 9 + 31 * seconds);
      for (let i = 4 * row * width; i < 4 * (row + 1) * width; i++) data[i] *= light;
    }
  });
  const flagged = laid(calls).map((call) => ({
    ...call,
    type: call.type.replace('query', 'foul'),
  }));
  expect([flagged, losses]).toEqual([laid(truth), []]);
});

test('finds the table again when the camera is moved far', async () => {
  const { calls } = await watch(({ data, width }, seconds) => {
    if (seconds > 7) data.copyWithin(4 * (70 * width + 190), 0);
  });
  expect(laid(calls)).toEqual(laid(truth));
});

test('takes a picture that stops dead for a gap', async () => {
  let frozen;
  const { calls, losses } = await watch(({ data }, seconds) => {
    if (seconds > 5.9 && seconds < 7.4) data.set((frozen ??= data.slice()));
  });
  expect(losses).toEqual(['frames-stopped']);
  expect(calls.filter(({ type }) => type === 'foul')).toEqual([]);
});

test('says within five seconds that it is lost, when nothing can be made out', async () => {
  const { gaps } = await watch(({ data }, seconds) => {
    for (let i = 0; seconds > 5 && i < data.length; i++) data[i] = 90 + (data[i] >> 6);
  });
  expect(gaps).toHaveLength(1);
  expect(gaps[0].t).toBeLessThan(10);
});
