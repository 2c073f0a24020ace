import { describe, expect, test } from 'vitest';
import { nearlyOut, opened, speedTable } from './table';

/** Every six and eight is down, and both tops are sevens. */
const proved = (rules) =>
  speedTable(rules)
    .open('6H', '8H')
    .run('7C 6C 5C 6D 5D 6S 7D', 0, 0)
    .run('9C 8C 9D 8D 9H 8S 7S', 1, 1);

describe('stall prompts', () => {
  test('come after the quiet spell, and again only after a long one', () => {
    const table = opened().wait(3400);
    expect(table.said('stall')).toHaveLength(0);
    expect(table.wait(200).words).toBe('Both stuck? Three, two, one, flip.');
    expect(table.wait(9000).said('stall')).toHaveLength(1);
    expect(table.wait(1500).said('stall')).toHaveLength(2);
    expect(opened({}, { stallMs: 6000 }).wait(5000).said('stall')).toHaveLength(0);
  });

  test('come at once when the cards prove it', () => {
    expect(proved().wait(700).last).toMatchObject({ type: 'stall', reason: 'proved' });
  });

  test('follow the players’ own pace', () => {
    const table = opened();
    for (const card of ['7C', '8C', '9C', 'TC', 'JC']) table.wait(4000).lay(card, 0, 0);
    const prompts = table.said('stall').length;
    expect(prompts).toBeLessThan(2);
    expect(table.wait(9000).said('stall')).toHaveLength(prompts);
    expect(table.wait(6000).last.type).toBe('stall');
  });

  test('wait for a busy hand', () => {
    const busy = opened().wait(6000, true);
    expect(busy.said('stall')).toHaveLength(0);
    expect(busy.wait(300).said('stall')).toHaveLength(1);
  });

  test('give way to a foul that has yet to go back, and to a hand on a pile', () => {
    const foul = opened().play('9C', 0, 0).wait(20_000);
    expect([foul.said('stall'), foul.words]).toEqual([
      [],
      'The nine is still on the left pile. Sam, take it back.',
    ]);
    const hand = opened().lay('7C', 0, 0, { hidden: true }).wait(6000);
    expect([hand.said('stall'), hand.words]).toEqual([
      [],
      "I can't see a pile. Please move your hand.",
    ]);
  });

  test('never come of a lost table or a gap in the frames', () => {
    const table = opened().wait(3000).see('lost', { cause: 'too-dark' });
    expect(table.sheet.lost).toBe('too-dark');
    table.t += 20_000;
    expect(table.see('found').wait(3000).said('stall')).toHaveLength(0);
    table.t += 20_000;
    expect(table.wait(3000).said('stall')).toHaveLength(0);
  });
});

describe('wins', () => {
  test('come within three seconds with the draw piles out of view, and sooner with them', () => {
    expect(nearlyOut().play('JC', 0, 0).wait(2900).words).toBe('Sam wins!');
    const seen = opened({ handicap: -15 }).see('draw-pile', {
      seat: 0,
      present: false,
      touchedAt: 0,
    });
    expect(seen.run('7C 8C 9C TC JC', 0, 0).wait(500).sheet.result).toMatchObject({
      type: 'win',
      seat: 0,
    });
  });

  test('need more than the count', () => {
    expect(nearlyOut().play('JC', 0, 0).wait(500).sheet.result).toBeNull();
  });

  test('are asked about when the cards show that the deal was not as set', () => {
    const table = nearlyOut().run('JC QC', 0, 0).wait(3000);
    expect([table.sheet.result, table.words]).toEqual([null, 'Sam, are you out?']);
  });

  test('are asked about when the count is in doubt, and a tap settles it', () => {
    const table = nearlyOut({}, { armless: true }).play('JC', 0, 0).wait(3000);
    expect(table.words).toBe('Sam, are you out?');
    table.correct({ type: 'result', outcome: table.sheet.question.likely[0] });
    expect(table.sheet).toMatchObject({ question: null, result: { seat: 0, by: 'players' } });
  });

  test('are not called when play goes on, and come with the true last card', () => {
    const table = nearlyOut({}, { armless: true }).play('JC', 0, 0).wait(3000).play('QC', 0, 0);
    expect(table.sheet).toMatchObject({ question: null, result: null });
    expect(table.wait(2900).sheet.result).toMatchObject({ type: 'win', seat: 0 });
    expect(table.withdrawn).toEqual([]);
  });

  test('one that rests on a doubtful card is withdrawn when both go on to flip', () => {
    const table = opened({ handicap: -15 }).run('7C 8C 9C', 0, 0).play('TC', 0, 0.36);
    expect(table.play('JC', 0, 0).wait(2600).sheet.result.type).toBe('win');
    expect(table.wait(1000).flip('3H', '9D').wait(1500).sheet.result).toBeNull();
  });

  test('an illegal last card is no win, and a doubtful one is a question', () => {
    expect(nearlyOut().play('3C', 0, 0).wait(10_000).sheet.result).toBeNull();
    const doubtful = nearlyOut().play('3C', 0, 0, { rival: 'JC', chance: 0.02 }).wait(3000);
    expect(doubtful.last.reason).toBe('last-card-in-doubt');
  });

  test('a foul that was played over counts towards going out', () => {
    const table = opened({ handicap: -15 }).run('TC JC QC KC AC', 0, 0).wait(2900);
    expect(table.sheet.result).toMatchObject({ type: 'win', seat: 0 });
  });

  test.each([
    [50, { type: 'draw', reason: 'dead-heat' }],
    [250, { type: 'win', seat: 0 }],
  ])('both going out %i ms apart', (ms, result) => {
    const table = opened({ sidePileSize: 15 })
      .run('7C 8C 9C TC JC QC KC AC 2C', 0, 0)
      .run('AD 2D 3D 4D 5D 6D 7D 8D 9D', 1, 1);
    table.wait(400).send('3C', 0, 0).wait(ms).lay('TD', 1, 1).wait(2900);
    expect(table.last).toMatchObject({ ...result, marginMs: ms });
  });

  test("the loser's late cards and the gathering change nothing", () => {
    const table = nearlyOut()
      .play('JC', 0, 0)
      .wait(2900)
      .play('QD', 0, 1)
      .play('4S', 1, 0)
      .see('gathered');
    expect(table.play('9S', 0, 0).wait(9000).last.type).toBe('win');
  });

  test("a new legal card from the winner's side withdraws the win", () => {
    const table = nearlyOut().play('JC', 0, 0).wait(2900).play('QD', 0, 0);
    expect(table.withdrawn).toMatchObject([{ type: 'win' }]);
    expect(table.last).toMatchObject({ type: 'play', card: 'QD' });
  });

  test('cards gathered near the end with no winner bring a question', () => {
    const { sheet } = opened({ handicap: -15 }).run('7C 8C', 0, 0).wait(2000).see('gathered');
    expect([sheet.result, sheet.question.likely.map(({ seat }) => seat)]).toEqual([null, [0, 1]]);
  });

  test('a win that the players deny is not called again', () => {
    const table = nearlyOut()
      .play('JC', 0, 0)
      .wait(2900)
      .correct({ type: 'result', outcome: null });
    expect(table.wait(9000).play('QD', 0, 1).wait(3500).sheet.result).toBeNull();
    expect(table.play('KD', 0, 0).wait(2900).sheet.result).toMatchObject({ type: 'win', seat: 0 });
  });
});

describe('with no flips left', () => {
  const lastFlip = (rules) =>
    opened({ sidePileSize: 1, ...rules })
      .wait(4500)
      .flip('TC', '3D');

  test('the next stall is a provisional draw, which a play reopens', () => {
    const table = lastFlip().wait(5000);
    expect([table.sheet.result, table.said('stall').length]).toEqual([null, 1]);
    expect(table.wait(3000).sheet.result).toMatchObject({ type: 'draw', provisional: true });
    expect(table.play('JC', 0, 0).sheet).toMatchObject({ result: null, tops: ['JC', '3D'] });
  });

  test('the draw comes within twelve seconds even if hands keep moving', () => {
    expect(lastFlip().wait(11_900, true).sheet.result.type).toBe('draw');
  });

  test('players who were given a long wait for a stall get it for the draw too', () => {
    const table = opened({ sidePileSize: 0 }, { stallMs: 18_000 }).wait(20_000);
    expect(table.sheet.result).toBeNull();
    expect(table.wait(1500).sheet.result).toMatchObject({ type: 'draw', provisional: true });
  });

  test('a tap or gathering confirms it, and gathering early brings it', () => {
    const final = { type: 'draw', provisional: false };
    expect(lastFlip().wait(8000).correct({ type: 'confirm' }).sheet.result).toMatchObject(final);
    expect(lastFlip().wait(8000).see('gathered').sheet.result).toMatchObject(final);
    expect(lastFlip().wait(3000).see('gathered').sheet.result).toMatchObject(final);
  });

  test('a proved draw is final at once', () => {
    expect(proved({ sidePileSize: 0 }).wait(700).sheet.result).toMatchObject({
      type: 'draw',
      provisional: false,
    });
  });

  test('the last side cards are let land before a proved stall is a draw', () => {
    const lifted = () =>
      proved({ sidePileSize: 1 })
        .wait(2000)
        .see('side-pile', { pile: 0, present: false, touchedAt: 0 })
        .see('side-pile', { pile: 1, present: false, touchedAt: 0 });
    const table = lifted().wait(600).flip('TC', '3D').play('JC', 0, 0);
    expect(table.sheet).toMatchObject({ result: null, tops: ['JC', '3D'] });
    expect(table.withdrawn).toEqual([]);
    expect(lifted().wait(8000).sheet.result.type).toBe('draw');
  });

  test('bare side piles count for more than a flip that was missed', () => {
    const table = opened()
      .see('side-pile', { pile: 0, present: false, touchedAt: 0 })
      .see('side-pile', { pile: 1, present: false, touchedAt: 0 });
    expect(table.wait(8000).sheet.result.type).toBe('draw');
  });

  test('side piles that are swept up with an abandoned game make no draw', () => {
    const table = opened()
      .see('side-pile', { pile: 0, present: false, touchedAt: 0 })
      .see('side-pile', { pile: 1, present: false, touchedAt: 0 });
    expect(table.wait(2000).see('gathered').sheet).toMatchObject({ result: null, gathered: true });
  });

  test('fewer cards win when the stall is proved, and are asked about otherwise', () => {
    const house = { lastStall: 'fewer-cards', handicap: 2 };
    const win = { type: 'win', seat: 1, reason: 'fewer-cards' };
    expect(proved({ ...house, sidePileSize: 0 }).wait(700).sheet.result).toMatchObject(win);
    expect(lastFlip(house).wait(8000).sheet.question.likely[0]).toEqual(win);
  });

  test('a reshuffle goes on with the same game', () => {
    const table = lastFlip({ lastStall: 'reshuffle' }).run('JC QC', 0, 0).wait(4500);
    expect(table.last.reason).toBe('reshuffle');
    table.see('gathered').open('QC', '6H');
    expect(table.referee.logs).toHaveLength(1);
    expect(table.sheet).toMatchObject({ tops: ['QC', '6H'], cardsLeft: [22, 24], flipsLeft: 2 });
  });
});

test('a draw pile gone too soon earns one reminder, and one gone in time none', () => {
  const bare = (table) =>
    table.see('draw-pile', { seat: 0, present: false, touchedAt: 0 }).wait(3000);
  expect(bare(bare(opened({ handicap: -12 }))).said('reminder')).toMatchObject([{ seat: 0 }]);
  expect(bare(opened({ handicap: -14 }).play('7C', 0, 0)).said('reminder')).toEqual([]);
});
