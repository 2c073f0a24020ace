import { describe, expect, test } from 'vitest';
import { HexalTable } from './table';

describe('a card', () => {
  test('is called by its matching value, and one that matches nothing is a foul', () => {
    const table = new HexalTable().put(1, 'blue-moon-2');
    expect(table.words).toBe('Blue.');
    expect(table.put(2, 'red-star-5').words).toBe(
      'Red star five matches nothing. Kim, take it back.',
    );
    expect(table.takeBack().sheet.hands).toEqual([6, 5, 6, 6]);
  });

  test('from between two neighbours is credited to neither', () => {
    expect(new HexalTable().puts(0, 2).puts(2, 2).put(1.47).last).toMatchObject({
      type: 'play',
      seat: null,
    });
  });
});

describe('the pause', () => {
  test('comes with the card that empties a hand, and says what each player draws', () => {
    expect(new HexalTable().puts(1, 2).puts(0, 6).words).toBe(
      "Hexal! Sam's hand is empty. Sam draws 6, Alex draws 2.",
    );
  });

  test('sends a late card back, which changes no draw', () => {
    const table = new HexalTable().puts(0, 6).lay('blue-moon-6', 0, 2);
    expect(table.last).toMatchObject({ type: 'beaten', reason: 'too-late', seat: 2 });
    expect(table.takeBack().sheet.draws).toEqual([6, 0, 0, 0]);
  });

  test('is withdrawn when the empty hand plays on', () => {
    const table = new HexalTable().puts(0, 7).wait(500);
    expect(table.withdrawn.map(({ type }) => type)).toContain('pause');
    expect(table.sheet.piles[0].at(-1).type).toBe('play');
  });

  test('is taken to have come when the pile is moved aside with many cards held', () => {
    const table = new HexalTable().puts(0, 5).newTarget();
    expect(table.said('pause')).toMatchObject([{ seat: 0 }]);
    expect(table.sheet).toMatchObject({ hands: [6, 6, 6, 6], stacks: [12, 18, 18, 18] });
  });

  test('is not called on an illegal card', () => {
    expect(new HexalTable().puts(0, 5).put(0, 'red-star-3').wait(1500).said('pause')).toEqual([]);
  });

  test('credits a card that was in doubt', () => {
    const table = new HexalTable().puts(0, 3).put(0.47).puts(0, 2).newTarget();
    expect(table.said('play').map(({ seat }) => seat)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test('can be called by the button, whatever the count says', () => {
    const table = new HexalTable().puts(2, 3).correct({ type: 'hexal', seat: null }).newTarget();
    expect(table.sheet).toMatchObject({ pause: null, stacks: [18, 18, 12, 18] });
    expect(table.puts(2, 6).last).toMatchObject({ type: 'pause', seat: 2 });
  });
});

test('a stall is prompted', () => {
  expect(new HexalTable().put(0).wait(4000).last).toMatchObject({
    type: 'stall',
    reason: 'new-target',
  });
});

describe('the end of a round', () => {
  const won = () => new HexalTable().nearlyOut().put(0).wait(2000);

  test('is a win and no pause, and a target after the next deal starts a new round', () => {
    const table = won();
    expect([table.words, table.said('pause').length]).toEqual(['Sam wins!', 3]);
    table.moveAside().wait(15_000).turn('red-star-3').put(1, 'red-star-4');
    expect([table.referee.logs.length, table.sheet.cardsLeft]).toEqual([2, [24, 23, 24, 24]]);
  });

  test('is withdrawn when the players go straight on to a new target', () => {
    const table = won().newTarget();
    expect([table.referee.logs.length, table.sheet.result]).toEqual([1, null]);
  });
});
