import { describe, expect, test } from 'vitest';
import { BuriedCard } from '../../../lib/tracking/buried-cards';
import { cameApart, gripOn } from '../../../lib/tracking/grips';
import { hexalRuns } from '../../../lib/tracking/hexal-runs';
import { HEXAL, Pile, readingOf } from './pile';

const sightsOf = (...looks) =>
  looks.map(([card, look], i) => ({
    t: 33 * i,
    reading: readingOf(HEXAL, card, look),
    grip: null,
  }));

describe('the sights of a Hexal pile', () => {
  const lengths = (sights, top?) => hexalRuns(sights, top).map((run) => run.length);

  test('are one card when a finger hides one value for a frame', () => {
    const sights = sightsOf(
      ['red-star-4', { cover: 0.2 }],
      ['red-star-3', { cover: 0.5, lead: 4 }],
      ['red-star-4', { cover: 0.1 }],
    );
    expect(lengths(sights)).toEqual([3]);
  });

  test('are two cards when one like the first is plainly read elsewhere', () => {
    const [first, second] = [
      ['red-star-4', { cover: 0.1 }],
      ['red-star-3', { x: 20, cover: 0.1 }],
    ];
    expect(lengths(sightsOf(first, first, second, second))).toEqual([2, 2]);
  });

  test('leave out doubtful ones of the card that was on top', () => {
    const next = ['blue-moon-4', { x: 20 }];
    const sights = sightsOf(['red-star-3', { cover: 0.5, lead: 4, or: 'red-star-4' }], next, next);
    expect(lengths(sights, 'red-star-4')).toEqual([2]);
  });
});

describe('the grip on a card', () => {
  const from = (x, y) => ['red-star-4', { cover: 0.3, hand: { x, y } }];
  const free = ['red-star-4', {}];

  test('is the side that most sights agree on', () => {
    const { towards, firmness } = gripOn(sightsOf(from(0, 40), from(40, 0), from(0, 45)), 33);
    expect([Math.atan2(towards.y, towards.x), firmness]).toEqual([expect.closeTo(Math.PI / 2), 1]);
  });

  test('is not that of a hand that comes after the card has lain free', () => {
    expect(gripOn(sightsOf(free, from(40, 0), from(40, 0)), 0)).toBeNull();
  });
});

describe('two cards, one on the other,', () => {
  const apart = (covers, upperCover, under = { card: 'red-star-4', x: 0 }) => {
    const sights = sightsOf(...covers.map((cover) => ['red-star-4', { cover }]), [
      'red-moon-2',
      { x: 20, cover: upperCover, under },
    ]);
    return cameApart(sights.slice(0, -1), sights.slice(-1));
  };

  test('came apart if the lower lay free, or was on top for a while and the hand lifted', () => {
    expect([apart([0.3, 0], 0.5), apart([0.4, 0.4, 0.4, 0.4], 0.1)]).toEqual([true, true]);
  });

  test('may have come at once if a hand lay on them throughout, or the lower barely showed', () => {
    expect([apart([0.4, 0.4, 0.4, 0.4], 0.5), apart([0.1], 0.1)]).toEqual([false, false]);
  });

  test('may have come at once if the lower only showed from under the upper', () => {
    const [first, second, upper] = [0, 70, 140].map((t) => ({
      t,
      reading: readingOf(HEXAL, 'red-moon-1', { cover: 0.2, under: { card: 'red-star-4', x: 0 } }),
    }));
    const under = [first, second].map((sight) => ({ ...sight, upper: 'blue-moon-2' }));
    expect([cameApart([first, second], [upper]), cameApart(under, [upper])]).toEqual([true, false]);
  });

  test('are left to the arms by a reader that sees only the top one', () => {
    expect(apart([0.3, 0], 0.1, null)).toBe(false);
  });
});

describe('a Hexal pile', () => {
  const pile = () => new Pile(HEXAL).lay('red-star-4', 0, 0);

  test('gains no card when the focus hunts and the top one reads as its twin', () => {
    const blurred = pile();
    for (let i = 0; i < 6; i++) blurred.show('red-circle-4', { or: 'red-star-4', changed: 0.3 });
    expect(blurred.story).toEqual(['red-star-4']);
  });

  test('loses its top card when a hand takes hold of it and another shows', () => {
    const lifted = pile().reach(0);
    for (let i = 0; i < 4; i++) lifted.show('red-star-4', { cover: 0.3 });
    lifted.show('blue-moon-2', { x: 15 }).leave().show('blue-moon-2', { x: 15 });
    expect(lifted.story).toEqual(['red-star-4', 'removed', 'blue-moon-2']);
  });

  test('loses its top card when one glimpsed under it shows again, fairly read and in no hand', () => {
    const raced = pile().reach(0).show('blue-star-6', { x: 10, cover: 0.3 }).leave();
    raced.lay('yellow-moon-3', 1, 25).reach(1).leave();
    for (let i = 0; i < 4; i++) raced.show('blue-star-6', { x: 10, lead: 6.5, changed: 0.8 });
    expect(raced.story).toEqual(['red-star-4', 'yellow-moon-3', 'removed', 'blue-star-6']);
  });

  test.each([
    ['no card that was held and does not show from under the next', null, []],
    [
      'a card that a hand never left, if the reader does not look beneath',
      undefined,
      ['green-star-1'],
    ],
  ])('gains %s', (_, under, held) => {
    const table = pile().reach(0);
    for (let i = 0; i < 4; i++) table.show('green-star-1', { x: -15, cover: 0.3, under });
    table.leave().reach(1);
    for (let i = 0; i < 3; i++) table.show('red-moon-2', { x: 20, cover: 0.3, under });
    table.leave().show('red-moon-2', { x: 20, under });
    expect(table.story).toEqual(['red-star-4', ...held, 'red-moon-2']);
  });

  test('times a card from when it came, though another was held beside it since', () => {
    const table = pile().reach(0).show('red-moon-2', { x: 10, cover: 0.3 });
    const came = table.t;
    table.show('red-moon-2', { x: 10, cover: 0.3 }).leave().reach(1);
    for (let i = 0; i < 3; i++) table.show('green-star-1', { x: 65, cover: 0.1 });
    table.leave().show('red-moon-2', { x: 10 });
    expect(table.lastLanding).toMatchObject({ card: 'red-moon-2', touchedAt: came });
  });

  test.each([
    [12, ['red-moon-2', 'red-moon-2']],
    [3, []],
  ])('that is moved aside takes a card along if a hand rested on it: %i looks', (looks, cards) => {
    const table = pile().reach(1);
    for (let i = 0; i < looks; i++) table.show('red-moon-2', { x: 10, cover: 0.3 });
    table.show('red-moon-2', { x: 60, cover: 0.4 });
    expect(table.tracker.sweep(table.t).map(({ card }) => card)).toEqual(cards);
  });

  test('names a card by several good looks under a hand, not one poor one in the air', () => {
    const table = pile().reach(0).show('red-moon-3', { x: 10, cover: 0.1, lead: 2.8 });
    for (let i = 0; i < 3; i++)
      table.show('red-moon-2', { x: 10, cover: 0.6, lead: 5, or: 'red-moon-3' });
    expect(table.lay('blue-moon-6', 1, 30).lastLanding.glimpsed).toMatchObject([
      { card: 'red-moon-2' },
    ]);
  });

  test('does not settle a card under thin fingers, seen or not, until their arm has gone', () => {
    const held = pile().reach(1);
    for (const cover of [0.1, 0.1, 0, 0, 0, 0]) held.show('red-moon-2', { x: 15, cover });
    expect(held.observations.at(-1)).toMatchObject({ type: 'landed', mayBeHeld: true });
    held.leave().show('red-moon-2', { x: 15 });
    expect(held.observations.at(-1)).toMatchObject({ type: 'settled', card: 'red-moon-2' });
  });

  test('keeps its top card when a hand was on it, if the reader looks beneath and knows no other there', () => {
    const squared = pile().reach(0);
    for (let i = 0; i < 4; i++) squared.show('red-star-4', { cover: 0.3 });
    const next = { x: 15, under: null };
    squared.show('blue-moon-2', next).leave().show('blue-moon-2', next);
    expect(squared.story).toEqual(['red-star-4', 'blue-moon-2']);
  });

  test('does not settle a card while the arm that may hold its edge is there', () => {
    const held = pile().reach(1);
    for (const cover of [0.3, 0.3, 0, 0, 0, 0])
      held.show('red-moon-2', { x: 15, cover, hand: { x: 60, y: 0 } });
    expect(held.observations.at(-1)).toMatchObject({ type: 'landed', mayBeHeld: true });
    held.leave().show('red-moon-2', { x: 15 });
    expect(held.observations.at(-1)).toMatchObject({ type: 'settled', card: 'red-moon-2' });
  });
});

describe('a card that shows from under the top one', () => {
  const covered = (under, pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1)) => {
    for (const cover of [0.3, 0.2]) pile.show('blue-moon-2', { x: 30, cover, under });
    return pile.leave().show('blue-moon-2', { x: 30, under }).lastLanding.glimpsed ?? [];
  };

  test('came with that one, if it was never seen on top', () => {
    expect(covered({ card: 'red-moon-1', x: 10 })).toMatchObject([
      { card: 'red-moon-1', buried: true, withNext: true },
    ]);
  });

  test('is counted once, and from when it was seen on top', () => {
    const pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(0);
    pile.show('red-moon-1', { x: 10, cover: 0.3 }).leave().reach(1);
    expect(covered({ card: 'red-moon-1', x: 10 }, pile)).toMatchObject([
      { card: 'red-moon-1', buried: true, withNext: false },
    ]);
  });

  test('is counted once when it was misread on its way in with the top one', () => {
    const pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1);
    const misread = { card: 'red-circle-1', x: -15, lead: 8, or: 'red-moon-1' };
    pile.show('blue-moon-2', { x: 5, cover: 0.3, under: misread });
    expect(covered({ card: 'red-moon-1', x: 10 }, pile)).toMatchObject([{ card: 'red-moon-1' }]);
  });

  test.each([
    [2, true],
    [8, false],
  ])('read %i times under a hand and once otherwise is disputed: %s', (times, disputed) => {
    const seen = (card, t) => ({ t, reading: readingOf(HEXAL, card, { cover: 0.45 }), grip: null });
    const onTop = Array.from({ length: times }, (_, t) => seen('red-moon-1', t));
    const card = new BuriedCard(onTop, [seen('red-circle-1', times)], HEXAL.identify, times);
    expect([card.card, card.isDisputed]).toEqual(['red-moon-1', disputed]);
  });

  test('is the next card, misread, when the other was only held over it', () => {
    const pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1);
    const misread = { card: 'red-circle-1', x: 10, or: 'red-moon-1' };
    pile.show('blue-moon-2', { x: 80, cover: 0.3, under: misread });
    pile.lay('red-moon-1', 0, 10);
    expect([pile.lastLanding.card, pile.lastLanding.glimpsed]).toEqual(['red-moon-1', undefined]);
  });

  test('is not counted again under the card after', () => {
    const [pile, under] = [
      new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1),
      { card: 'red-moon-1', x: 10 },
    ];
    covered(under, pile);
    pile.reach(0).show('blue-star-5', { x: 20, cover: 0.3, under });
    pile.leave().show('blue-star-5', { x: 20, under });
    expect([pile.lastLanding.card, pile.lastLanding.glimpsed]).toEqual(['blue-star-5', undefined]);
  });

  test('is no new card when it is the old top one, moved under a hand and misread', () => {
    const pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(0);
    pile.show('red-star-4', { x: 25, cover: 0.6, lead: 4 }).leave().reach(1);
    expect(covered({ card: 'red-moon-4', x: 28, or: 'red-star-4' }, pile)).toEqual([]);
  });

  test('is a new card though the old top one, its near twin, showed there first', () => {
    const pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1);
    const twin = { card: 'red-star-1', x: 12 };
    pile.show('blue-moon-2', { x: 30, cover: 0.3, under: { card: 'red-star-4', x: 9 } });
    for (let i = 0; i < 3; i++) pile.show('blue-moon-2', { x: 30, cover: 0.3, under: twin });
    expect(covered(twin, pile)).toMatchObject([{ card: 'red-star-1' }]);
  });

  test('is one card when it is read doubtfully, and then plainly as another', () => {
    const pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1);
    pile.show('blue-moon-2', {
      x: 30,
      cover: 0.3,
      under: { card: 'red-circle-5', x: 25, lead: 4 },
    });
    expect(covered({ card: 'red-moon-1', x: 10 }, pile)).toMatchObject([{ card: 'red-moon-1' }]);
  });

  test('is one card when it is plainly read in two ways under the same one', () => {
    const pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1);
    pile.show('blue-moon-2', { x: 30, cover: 0.3, under: { card: 'green-circle-4', x: -15 } });
    expect(covered({ card: 'red-moon-1', x: 10 }, pile)).toMatchObject([{ card: 'red-moon-1' }]);
  });

  test('counts though it is poorly read, unless it lies just where the old top card does', () => {
    const poorly = (x) => covered({ card: 'blue-circle-6', x, lead: 2.8 }).length;
    expect([poorly(15), poorly(2)]).toEqual([1, 0]);
  });

  test('is timed by the card that hid it, however long the two hovered', () => {
    const [pile, under] = [
      new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1),
      { card: 'red-moon-1', x: 10 },
    ];
    for (let i = 0; i < 12; i++) pile.show('blue-moon-2', { x: 55, cover: 0.4, under });
    const [{ touchedAt }] = covered(under, pile);
    expect(pile.lastLanding.touchedAt - touchedAt).toBe(400);
  });

  test('came alone if a hand from another side hid it first', () => {
    const withNext = (hand) => {
      const [pile, under] = [
        new Pile(HEXAL).lay('red-star-4', 0, 0).reach(0),
        { card: 'red-moon-1', x: 10 },
      ];
      for (let i = 0; i < 3; i++) pile.show('red-circle-5', { x: 10, cover: 0.7, lead: 1.5, hand });
      pile.leave().reach(1);
      for (const cover of [0.3, 0.2])
        pile.show('blue-moon-2', { x: 30, cover, under, hand: { x: 0, y: -40 } });
      return pile.leave().show('blue-moon-2', { x: 30, under }).lastLanding.glimpsed[0].withNext;
    };
    expect([withNext({ x: 0, y: 40 }), withNext({ x: 0, y: -40 })]).toEqual([false, true]);
  });

  test('stays the top card when the other is only held beside it', () => {
    const pile = new Pile(HEXAL).lay('red-star-4', 0, 0).reach(1);
    const beside = { x: 95, under: { card: 'red-moon-1', x: 10 } };
    pile
      .show('blue-moon-2', { ...beside, cover: 0.3 })
      .leave()
      .show('blue-moon-2', beside);
    expect(pile.lay('red-moon-1', 0, 10).story).toEqual(['red-star-4', 'red-moon-1']);
  });

  test.each([
    ['the old top card', { card: 'red-star-4', x: 0 }],
    ['the old top card with its shape hidden', { card: 'red-moon-4', x: 0, or: 'red-star-4' }],
    ['held beside the pile', { card: 'red-moon-1', x: 120 }],
    ['barely marked', { card: 'red-moon-1', x: 10, marked: 0.4 }],
    ['barely read', { card: 'red-moon-1', x: 10, lead: 1 }],
  ])('is no new card when it is %s', (_, under) => {
    expect(covered(under)).toEqual([]);
  });
});
