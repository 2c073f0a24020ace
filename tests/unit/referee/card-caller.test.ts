import { describe, expect, test } from 'vitest';
import { opened } from './table';

describe('plays', () => {
  test('the first card on each pile is the opening flip', () => {
    const { calls, sheet } = opened();
    expect(calls.map(({ reason }) => reason)).toEqual(['opening', 'opening']);
    expect(sheet).toMatchObject({ tops: ['6H', 'KS'], flipsLeft: 5, cardsLeft: [20, 20] });
  });

  test('a legal card is called the moment it lands', () => {
    const table = opened().wait(1000).land('7C', 0, 1);
    expect(table.last).toMatchObject({
      type: 'play',
      reason: 'one-up',
      seat: 1,
      t: table.t,
      landing: 2,
    });
    expect(table.sheet.cardsLeft).toEqual([20, 19]);
  });

  test('a changed suit or seat is amended quietly', () => {
    const table = opened()
      .wait(1000)
      .land('7C', 0, 1)
      .settle({ card: '7S', seats: [0.9, 0.1] });
    expect(table.entries.at(-1).kind).toBe('amendment');
    expect(table.last).toMatchObject({ card: '7S', seat: 0 });
    expect(table.withdrawn).toEqual([]);
  });

  test('a changed rank is withdrawn and called again', () => {
    const table = opened().wait(1000).land('7C', 0, 0).settle({ card: '9C' });
    expect(table.withdrawn).toMatchObject([{ card: '7C' }]);
    expect(table.last).toMatchObject({ type: 'foul', card: '9C' });
  });

  test('a rank that changes under a later card keeps its place, and clears that card', () => {
    const table = opened().wait(1000).land('7C', 0, 0, { rankConfidence: 0.85 });
    const first = table.sighting;
    table.play('4C', 0, 1).settle({ ...first, card: '5C', rankConfidence: 0.999 });
    expect(table.sheet.piles[0]).toMatchObject([{}, { card: '5C' }, { card: '4C', type: 'play' }]);
    expect(table.said('query')).toEqual([]);
  });

  test('a legal card that is taken back returns to its owner', () => {
    const table = opened().play('7C', 0, 0).wait(900).remove();
    expect(table.words).toBe('Sam took back the seven.');
    expect(table.sheet).toMatchObject({ tops: ['6H', 'KS'], cardsLeft: [20, 20] });
  });

  test('a card that is held over the pile and withdrawn is no foul', () => {
    expect(opened().wait(1000).land('9C', 0, 0).wait(200).remove().wait(2000).calls).toHaveLength(
      2,
    );
  });

  test('7, 8, 7 is a run, but the same 7 again is a take-back', () => {
    expect(opened().run('7C 8C 7D', 0, 0).last).toMatchObject({ type: 'play', card: '7D' });
    expect(opened().run('7C 8C 7C', 0, 0).last).toMatchObject({
      type: 'take-back',
      card: '8C',
      basis: 'deduced',
    });
  });

  test('a nudged top card is no new card', () => {
    expect(opened().run('7C 7C', 0, 0).calls).toHaveLength(3);
  });
});

describe('fouls', () => {
  test('wait for the settled reading, and go back with no penalty', () => {
    const table = opened().wait(1000).land('9C', 0, 0).wait(300);
    expect(table.calls).toHaveLength(2);
    expect(table.settle().words).toBe('Nine on a six. Sam, take it back.');
    expect(table.sheet.pendingFoul.card).toBe('9C');
    expect(table.wait(1500).remove().words).toBe('Taken back. Play on.');
    expect(table.sheet).toMatchObject({ pendingFoul: null, cardsLeft: [20, 20] });
  });

  test('wait no longer than a second', () => {
    expect(opened().wait(1000).land('9C', 0, 0).wait(1000).last.type).toBe('foul');
  });

  test('stand when they are played over', () => {
    const { sheet } = opened().play('9C', 0, 0).play('TC', 0, 1);
    expect(sheet).toMatchObject({ pendingFoul: null, cardsLeft: [19, 19] });
    expect(sheet.lines.slice(2)).toMatchObject([
      { call: { type: 'foul' }, playedOver: true },
      { call: { type: 'play' } },
    ]);
  });

  test('an equal rank is a foul unless the house allows it', () => {
    expect(opened().play('6C', 0, 0).last.reason).toBe('same-rank');
    expect(opened({ equalRanks: true }).play('6C', 0, 0).last.type).toBe('play');
  });

  test.each([
    ['9C', { rankConfidence: 0.9 }, 'unsure-card'],
    ['9C', { rankConfidence: 0.98, alternatives: ['7C'] }, 'unsure-card'],
    ['KS', {}, 'unsure-card'],
    ['9C', { seats: [0.5, 0.5] }, 'unsure-player'],
    ['8C', { visits: 2 }, 'unseen-card'],
    ['8C', { hiddenMs: 2000 }, 'unseen-card'],
    ['9C', { visits: 3 }, 'unseen-card'],
    ['JC', { visits: 0 }, 'out-of-sight'],
    [null, {}, 'unread'],
  ])('%s with %j is only a query', (card, doubts, reason) => {
    expect(opened().play(card, 0, 0, doubts).wait(1000).last).toMatchObject({
      type: 'query',
      reason,
      card,
    });
  });

  test('a gap that the extra visit cannot explain is still a foul', () => {
    expect(opened().play('JC', 0, 0, { visits: 2 }).last.type).toBe('foul');
  });

  test('need a sure card beneath', () => {
    const table = opened().play('7C', 0, 0, { rankConfidence: 0.9 }).play('JC', 0, 1);
    expect(table.last.reason).toBe('unsure-beneath');
  });

  test('after a missed or unread card, play picks up from the top and says so', () => {
    const missed = opened().play('8C', 0, 0, { visits: 2 });
    expect(missed.words).toBe('I may have missed a card. Picking up from the eight.');
    expect(missed.play('9C', 0, 1).last.type).toBe('play');
    expect(opened().play(null, 0, 0).play('8C', 0, 1).words).toBe('Picking up from the eight.');
  });

  test('a take-back that was not seen brings no second foul', () => {
    const foul = () => opened().play('9C', 0, 0);
    expect(foul().play('7C', 0, 1).last.reason).toBe('maybe-taken-back');
    const { calls } = foul().play('7C', 0, 1, { visits: 2 });
    expect(calls.slice(2).map(({ type }) => type)).toEqual(['foul', 'take-back', 'play']);
  });
});

describe('two cards on one pile', () => {
  const second = (ms, ...card) =>
    opened()
      .play('7C', 0, 0)
      .wait(ms)
      .lay(...card).last;

  test('the loser of a race is beaten, with the margin', () => {
    expect(second(150, '5C', 0, 1)).toMatchObject({ type: 'beaten', marginMs: 150, seat: 1 });
    expect(second(150, '8C', 0, 1)).toMatchObject({ type: 'play', marginMs: 150 });
  });

  test('too late or from the same player is a foul, and near the limits a query', () => {
    expect(second(1000, '5C', 0, 1).type).toBe('foul');
    expect(second(500, '5C', 0, 0).type).toBe('foul');
    expect(second(800, '5C', 0, 1).reason).toBe('maybe-race');
    expect(second(500, '5C', 0, 0, { seats: [0.7, 0.3] }).reason).toBe('maybe-race');
  });

  test('two in one trip are a foul when both were seen, and otherwise a query', () => {
    expect(second(100, '8C', 0, 0, { sameTrip: true })).toMatchObject({
      type: 'foul',
      reason: 'two-at-once',
    });
    expect(second(100, '8C', 0, 0, { sameTrip: true, rankConfidence: 0.8 }).type).toBe('query');
    expect(second(600, '8C', 0, 0, { sameTrip: true }).type).toBe('play');
  });
});

describe('flip or play', () => {
  const types = (table) => table.wait(1600).sheet.piles.map((pile) => pile.at(-1).type);

  test('flips that nobody was told to make are counted and not judged', () => {
    const table = opened().wait(2000).flip('7C', '3D');
    expect(types(table)).toEqual(['flip', 'flip']);
    expect(table.sheet).toMatchObject({ flipsLeft: 4, cardsLeft: [20, 20] });
  });

  test('twin misfits after a quiet spell are flips even when no path was seen', () => {
    expect(types(opened().wait(3000).flip('TC', '3D', { fromSidePile: 0.5 }))).toEqual([
      'flip',
      'flip',
    ]);
  });

  test('two plays at once after a long thought stay plays', () => {
    const table = opened()
      .wait(5000)
      .lay('7C', 0, 0, { fromSidePile: 0.3 })
      .wait(50)
      .lay('QC', 1, 1);
    expect(types(table)).toEqual(['play', 'play']);
  });

  test('a play whose arm brushed the side pile is a play once no twin comes', () => {
    expect(types(opened().wait(3500).lay('7C', 0, 0, { fromSidePile: 0.8 }))[0]).toBe('play');
  });

  test('a play just before a flip is not taken for its twin', () => {
    const table = opened().wait(3500).lay('7C', 0, 0).wait(2000).flip('TC', '3D').wait(1600);
    expect(table.sheet.piles[0].map(({ type }) => type)).toEqual(['flip', 'play', 'flip']);
  });

  test('a misfit that may have been a flip is never a foul', () => {
    const table = opened().wait(2500).lay('TC', 0, 0, { fromSidePile: 0.4 }).wait(1600);
    expect(table.last.reason).toBe('flip-or-play');
  });

  test('a one-sided flip gets a prompt, and the late twin is a flip', () => {
    const table = opened().wait(4500).lay('TC', 0, null).wait(2500);
    expect(table.words).toBe('Flip onto the right pile too.');
    expect(table.said('flip-other')).toHaveLength(1);
    expect(types(table.lay('3D', 1, null, { fromSidePile: 0.5 }))).toEqual(['flip', 'flip']);
  });

  test('a play on a flip that was missed is no foul', () => {
    const table = opened()
      .wait(4500)
      .lay('TC', 0, null)
      .play('JC', 0, 0)
      .play('4D', 1, 1)
      .wait(1600);
    expect(table.sheet.piles[1].at(-1).type).toBe('query');
  });
});

test('a card that comes as its side pile is used up is a flip, whatever its path seemed', () => {
  const table = opened().wait(1500).see('side-pile', { pile: 0, present: false }).wait(100);
  table.lay('9D', 0, 0).wait(600).lay('2C', 1, null).play('8D', 0, 1).wait(1600);
  expect(table.calls.slice(2).map(({ type }) => type)).toEqual(['flip', 'flip', 'play']);
});

test('the play after a last flip is no flip, though the side pile is found bare just before it', () => {
  const table = opened().wait(3000).flip('9D', '2C').wait(500);
  table.see('side-pile', { pile: 0, present: false }).wait(200).lay('8D', 0, 1).wait(1600);
  expect(table.calls.slice(2).map(({ type }) => type)).toEqual(['flip', 'flip', 'play']);
});

describe('a misfit that no hand was seen to let go of', () => {
  const held = () => opened().play('2C', 0, 1, { mayBeHeld: true }).wait(1000);

  test('is not called if it is withdrawn', () => {
    expect(held().remove().wait(2000).sheet.lines).toHaveLength(2);
  });

  test('is a foul once it has stayed', () => {
    expect(held().wait(700).last).toMatchObject({ type: 'foul', card: '2C' });
  });
});

test('a card that fits is a play, though it was misread earlier beneath the top one', () => {
  const table = opened().play('7C', 0, 0).wait(1000);
  table.see('removed', { id: table.ids - 1, pile: 0, shows: '8D' }).lay('8D', 0, 1);
  expect(table.calls.slice(2).map(({ type }) => type)).toEqual(['play', 'play']);
});

test("two cards that land together on different piles are not one player's", () => {
  const table = opened()
    .play('7C', 0, 0, { seats: [0.9, 0.1] })
    .wait(50)
    .lay('QD', 1, 0);
  expect(table.said('play').map(({ seat }) => seat)).toEqual([1, 0]);
});
