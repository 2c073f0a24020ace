import { describe, expect, it } from 'vitest';
import { announce, restate } from '@/lib/browser/session/announcement';
import { Narrator } from '@/lib/browser/session/narrator';
import { seatWords, SetUpTalk } from '@/lib/browser/session/set-up-talk';
import { hexalRules } from '@/lib/games/hexal';
import { houseRules } from '@/lib/games/speed';
import { termsOf } from '@/lib/log';
import { Session } from '@/lib/session/session';
import { Table } from '../referee/table';

/** A table whose players hear everything and see no screen. */
function listening(rules, coached = [false, false]) {
  const names = ['Mia', 'Dad'];
  const [session, narrator, heard] = [new Session(() => rules), new Narrator(), []];
  session.referee.isHeard = true;
  const at = (standing) => ({ ...standing, names, coached, seating: 'Seats.' });
  const table = new Table(session.referee, (seen) =>
    session.observe(seen).flatMap(({ entries, standing }) => {
      const speech = narrator.tell(entries, announce(entries, standing.sheet, names), at(standing));
      if (speech?.spoken) heard.push(speech.words);
      return entries;
    }),
  );
  function correct(correction) {
    const { standing } = session.correct(correction);
    return narrator.corrected(restate(standing.sheet, names, table.t), at(standing)).words;
  }
  return { table, heard, correct };
}

function speed(rules = {}, coached) {
  const at = listening(houseRules(rules), coached);
  at.table.open().wait(3000);
  return at;
}

describe('the narrator', () => {
  it('says the seats, and a deal only when it is not the usual one', () => {
    expect(speed().heard).toEqual(['Ready. Turn the centre cards. Seats.']);
    expect(speed({ sidePileSize: 3 }).heard[0]).toContain('Mia 22, Dad 22.');
    expect(speed({ jokers: true }).heard).toEqual([
      'Jokers are wild. Ready. Turn the centre cards. Seats.',
    ]);
  });

  it.each([
    [{ turnSeconds: 10 }, "Take turns, one card each. Can't play? After ten seconds, you pass."],
    [{ waitSeconds: -3 }, 'Dad waits three seconds after each card, until I say go.'],
    [{ handicap: -3 }, 'Mia has only 17 cards to play, and Dad has 23.'],
    [
      { slap: true, handSize: 4, penaltySeconds: 1 },
      'Hold four cards. Slap the piles to win. After a wrong card, wait one second.',
    ],
  ])('says %j before the first card', (rules, words) => {
    expect(speed(rules).heard).toEqual([`${words} Ready. Turn the centre cards. Seats.`]);
  });

  it('asks about a slap in so many words', () => {
    const { table, heard } = speed({ handicap: -15, slap: true });
    table.run('7C 8C 9C TC JC', 0, 0).wait(4000);
    expect(heard.at(-1)).toMatch(/^Mia, did you slap the piles\? Slap them now/);
  });

  it('tells a coached loser one thing that went well', () => {
    const { table, heard } = speed({ handicap: -15 }, [false, true]);
    table.run('QH JH TH', 1, 1).run('7C 8C 9C TC JC', 0, 0).wait(2900);
    expect(heard.at(-1)).toBe('Mia wins! Dad, you played three good cards in a row. Well done!');
  });

  it('counts once at each flip', () => {
    const { table, heard } = listening(houseRules({}));
    table.open().play('7C', 0, 0).wait(5000).flip('TC', '3D').wait(1000);
    expect(heard.slice(1)).toEqual([
      'Both stuck? Three, two, one, flip.',
      'Mia 19, Dad 20. 4 flips left.',
    ]);
  });

  it('counts at each new target, where flips never run out', () => {
    const { table, heard } = listening(hexalRules({ players: 2 }));
    table
      .see('dealt', { opening: 'bare' })
      .wait(500)
      .lay(table.referee.game.book.game.deck.cards[0], 0, null);
    const cards = table.referee.game.book.game.deck.cards;
    table.play(cards[1], 0, 0).wait(5000).moveAside().wait(500).lay(cards[50], 0, null).wait(1000);
    expect(heard.at(-1)).toBe('Mia 23, Dad 24.');
  });

  it('counts down the last cards, gives the match score, and says when a win is taken back', () => {
    const { table, heard } = speed({ handicap: -15, winsNeeded: 2 });
    table.run('7C 8C 9C TC JC', 0, 0).wait(2900);
    expect(heard.slice(1)).toEqual([
      'Mia has 3 cards left.',
      'Mia has 2 cards left.',
      'Mia has 1 card left.',
      'Mia wins! Mia 1, Dad 0.',
    ]);
    table.play('QD', 0, 0);
    expect(heard[5]).toMatch(/^I take back the result: Mia has not won\./);
  });

  it('says only the corrected score after a correction', () => {
    const { table, correct } = speed({ handicap: -15 });
    const { id } = table.play('7C', 0, 0).last;
    expect(correct({ type: 'seat', call: id, seat: 1 })).toBe('Corrected. Mia 5, Dad 34. Play on.');
    const won = (seat) => ({ type: 'result', outcome: { type: 'win', seat, reason: 'agreed' } });
    expect(correct(won(0))).toBe('Mia wins!');
    expect(correct(won(1))).toBe('I take back the result: Mia has not won. Dad wins!');
    expect(correct({ type: 'result', outcome: null })).toBe(
      'I take back the result: Dad has not won. Mia 5, Dad 34. Play on.',
    );
  });

  it('says how to agree to a draw, and then that it is one', () => {
    const { table, heard } = speed({ sidePileSize: 0 });
    table.wait(6000).see('gathered');
    expect(heard.slice(1)).toEqual([
      "No flips left. If you're both stuck, it's a draw. Gather the cards to agree, or play on.",
      "It's a draw.",
    ]);
  });

  it('asks who is out with the way to answer, and says the answer', () => {
    const { table, heard } = speed({ handicap: -15 });
    table.run('7C 8C 9C', 0, 0).play('TC', 0, 0, { armless: true }).play('JC', 0, 0).wait(3000);
    expect(heard.at(-1)).toMatch(/^I'm not sure of the result\. Mia, if you're out, lay the jack/);
    table.turnOver(0).turnOver(0);
    expect(heard.at(-1)).toBe('Mia wins!');
  });

  it('lets a foul stand that is played over, once a coached player has been reminded', () => {
    const after = (coached) => {
      const { table, heard } = listening(houseRules({}), coached);
      table.open().play('9C', 0, 0).play('TC', 0, 1).play('JC', 0, 1);
      return heard.slice(2);
    };
    expect(after([false, true])).toEqual(['The nine stands.']);
    expect(after([true, false])).toEqual([
      'Mia, your nine is still in the left pile. Take it back, or play on and it stands.',
      'The nine stands.',
    ]);
  });
});

describe('set-up talk', () => {
  const stack = (role) => ({ role, centre: { x: 50, y: 50 } });
  const seeing = (count, advice = []) => ({
    state: 'searching',
    stacks: Array(count).fill(stack('unplaced')),
    advice,
  });
  function saidOver(views, rules = houseRules({}), isFirstGame = true) {
    const talk = new SetUpTalk();
    return views.flatMap((view, s) => talk.hear(view, termsOf(rules), s * 1000, isFirstGame) ?? []);
  }

  it('says what has held for a moment, and stops repeating it', () => {
    const views = [seeing(1), seeing(2), ...Array(300).fill(seeing(3))];
    expect(saidOver(views)).toEqual(Array(3).fill('I can see 3 stacks. Move me back a little.'));
  });

  it('puts a fault first, speaks each game’s words, and lets a shuffle pass', () => {
    const held = (view) => Array(10).fill(view);
    expect(saidOver(held(seeing(0, [{ kind: 'too-dark' }])))).toEqual([
      'Too dark. Turn on a light.',
    ]);
    expect(saidOver(held(seeing(3)), hexalRules({}))[0]).toMatch(
      /^I can see 3 stacks, but no target/,
    );
    expect(saidOver(held(seeing(0)), houseRules({}), false)).toEqual([]);
  });

  it('says who sits where', () => {
    const [near, left, far] = [
      { x: 50, y: 90 },
      { x: 0, y: 50 },
      { x: 50, y: 0 },
    ];
    const words = (seats, names) => seatWords({ stacks: [stack('centre')], seats }, names);
    expect(words([left, far], ['Mia', 'Dad'])).toBe(
      'Mia is on my left, and Dad is furthest from me.',
    );
    expect(words([near, far, left], ['Mia', 'Dad', 'Kim'])).toBe(
      'Mia is nearest me. Then, clockwise: Kim and Dad.',
    );
  });
});
