import { expect, test, vi } from 'vitest';
import { RANKS, SUITS } from '../../../lib/decks/standard/cards';
import { CardReader } from '../../../lib/vision/read/card-reader';
import { square } from '../../../lib/vision/image/geometry';
import { conclude, identify, JOKER_KIND, KINDS } from '../../../lib/vision/read/reading';

const picture = { width: 8, height: 8, data: new Uint8Array(8 * 8 * 4) };

/** The reader's logits for one end of a seven of hearts. */
function end({ rank = 15, suit = 15, framing = 8, joker = 0 } = {}) {
  const logits = new Float32Array(KINDS + SUITS.length + 1);
  logits[RANKS.indexOf('7')] = rank;
  logits[JOKER_KIND] = joker;
  logits[KINDS + SUITS.indexOf('H')] = suit;
  logits[KINDS + SUITS.length] = framing;
  return [logits, new Float32Array(4)];
}

async function read(ends: Float32Array[][], cover = 0, hexal = -9) {
  const networks = {
    reader: { metadata: { sharpness: 0.7 }, run: vi.fn(async () => ends.shift()) },
    sorter: { run: vi.fn(async () => [Float32Array.of(hexal, hexal)]) },
  };
  const seen = await new CardReader(networks).readOutline(picture, square({ x: 4, y: 4 }, 4));
  const { state, card } = conclude({ ...seen, hand: { cover } }, identify);
  const runs = [networks.reader, networks.sorter].map(({ run }) => run.mock.calls.length);
  return { said: card ?? state, runs };
}

test('an end that is beyond doubt needs neither the other end nor the sorter', async () => {
  expect(await read([end()])).toEqual({ said: '7H', runs: [1, 0] });
});

test.each([{ rank: 7 }, { suit: 3 }])(
  'a doubt such as %o is settled by the other end',
  async (d) => {
    expect(await read([end(d), end()])).toEqual({ said: '7H', runs: [2, 0] });
  },
);

test('a doubtful outline is refused when its other end is buried', async () => {
  const ends = [end({ framing: 2 }), end({ framing: -4 })];
  expect(await read(ends)).toEqual({ said: 'unsure', runs: [2, 1] });
});

test.each([
  [0, 'unsure'],
  [0.6, 'covered'],
])('with %d of it under a hand, a card of no clear suit is %s', async (cover, said) => {
  expect((await read([end({ suit: 1 }), end({ suit: 1 })], cover)).said).toBe(said);
});

const joker = () => end({ rank: 0, suit: 0, joker: 12 });

test('a joker needs no suit, but it needs both ends', async () => {
  expect(await read([joker(), joker()])).toEqual({ said: 'joker', runs: [2, 1] });
  expect((await read([joker(), end({ rank: 20 })])).said).toBe('7H');
});

test('a Hexal card is no joker', async () => {
  expect((await read([joker(), joker()], 0, 9)).said).toBe('unsure');
});

test('a card of no clear suit is not offered as a joker first', () => {
  const [logits] = end({ rank: 5, joker: 4.5 });
  const { likely } = identify({ kinds: [...logits.subarray(0, KINDS)], suits: [0, 0, 0, 0] });
  expect(likely[0]).toBe('7C');
});
