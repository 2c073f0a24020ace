import { expect, test } from 'vitest';
import { Voice } from '@/lib/browser/audio/voice';
import { announce } from '@/lib/browser/session/announcement';
import { Narrator } from '@/lib/browser/session/narrator';
import { Timekeeper } from '@/lib/browser/session/timekeeper';
import { houseRules } from '@/lib/games/speed';
import { Session } from '@/lib/session/session';
import { Table } from '../referee/table';

/** A six and a king are up, and the deal has been talked through. */
function listening(rules, coached = [false, false]) {
  const names = ['Mia', 'Dad'];
  const [session, narrator, voice] = [
    new Session(() => houseRules(rules)),
    new Narrator(),
    new Voice(),
  ];
  const keeper = new Timekeeper(voice, () => {});
  const at = (standing) => ({ ...standing, names, coached, seating: '' });
  const table = new Table(session.referee, (seen) => {
    const written = session.observe(seen);
    for (const { entries, standing } of written) {
      const speech = narrator.tell(entries, announce(entries, standing.sheet, names), at(standing));
      if (speech) voice.announce(speech);
    }
    keeper.tick(seen.t, at(session.standing()), false);
    return written.flatMap(({ entries }) => entries);
  });
  session.referee.stallMs = 60_000;
  voice.soundsHere = false;
  table.open().wait(12_000);
  const cues = [];
  voice.cues.subscribe((cue) => cues.push({ ...cue, t: table.t }));
  const heard = () => cues.flatMap(({ words }) => words ?? []);
  const shown = () => keeper.waits.get().map(({ words, seconds }) => `${words} ${seconds}`);
  return { table, cues, heard, shown, voice, keeper };
}

test('in turns it says whose turn it is, and when a player has passed', () => {
  const { table, heard, shown } = listening({ turnSeconds: 10 });
  table.play('7C', 0, 0).wait(1000);
  expect(shown()).toEqual(["Dad's turn. 9"]);
  table.play('8C', 0, 1).wait(10_000);
  expect(shown()).toEqual(['Mia passes. Dad, go again. 0']);
  table.play('9C', 0, 1).play('TC', 0, 1).wait(3000).takeBack(0, 1).wait(2000);
  expect(heard()).toEqual([
    "Dad's turn.",
    "Mia's turn.",
    'Mia passes. Dad, go again.',
    "Mia's turn.",
    "It's Mia's turn. Dad, take it back.",
    'Taken back.',
    "Mia's turn.",
  ]);
});

test('the one who waits hears "go" as the wait ends, and the other is never told to wait', () => {
  const { table, cues, heard } = listening({ waitSeconds: -3 });
  const { touchedAt } = table.play('QC', 1, 1).last;
  table.play('7C', 0, 0).wait(3000);
  expect(heard()).toEqual(['Dad, wait.', 'Go, Dad!']);
  expect(cues.at(-1).t - touchedAt - 3000).toBeGreaterThanOrEqual(0);
  expect(cues.at(-1).t - touchedAt - 3000).toBeLessThanOrEqual(50);
});

test('a wait that ends during a call chimes on time, and its words come after the call', () => {
  const { table, cues, heard, voice } = listening({ waitSeconds: -3 });
  const { touchedAt } = table.play('QC', 1, 1).last;
  table.wait(1500);
  voice.announce({
    words: 'A call that takes about three seconds to say.',
    tone: null,
    spoken: true,
  });
  const calledAt = table.t;
  table.wait(1500).play('7C', 0, 0).wait(2000);
  expect(cues.find(({ tone }) => tone === 'good')).toMatchObject({ words: null, hush: false });
  expect(cues.find(({ tone }) => tone === 'good').t - touchedAt).toBeLessThanOrEqual(3050);
  expect(heard().at(-1)).toBe('Go, Dad!');
  expect(cues.at(-1).t - calledAt).toBeGreaterThan(3000);
});

test('a penalty is counted down from when the card is back in hand', () => {
  const { table, heard, shown } = listening({ penaltySeconds: 5 });
  table.play('QC', 1, 1).play('9C', 0, 0).wait(3000);
  expect(shown()).toEqual([]);
  table.takeBack(0, 0).wait(1000);
  expect(shown()).toEqual(['Mia, wait. 4']);
  table.wait(5000);
  expect(heard()).toEqual([
    'Nine on a six. Mia, take it back.',
    'Taken back.',
    'Mia, wait.',
    'Three',
    'Two',
    'One',
    'Go, Mia!',
  ]);
});

test('a penalty that is overruled ends at once', () => {
  const { table, heard, shown } = listening({ penaltySeconds: 15 });
  const foul = table.play('QC', 1, 1).play('9C', 0, 0).wait(3000).last;
  table.takeBack(0, 0).wait(2000).correct({ type: 'overrule', call: foul.id, note: '' }).wait(100);
  expect([heard().slice(-2), shown()]).toEqual([['Mia, wait 15 seconds.', 'Go, Mia!'], []]);
});

test('a coached player’s good run is praised, but not every time, and nobody else’s is', () => {
  const { table, heard } = listening({}, [true, false]);
  table.run('QH JH TH', 1, 1).run('7C 8C 9C TC', 0, 0).play('9H', 1, 1).run('JC QC KC', 0, 0);
  expect(heard()).toEqual(['Three good cards in a row, Mia. Well done!']);
});

test('the usual game has no asides', () => {
  const { table, heard, shown } = listening({});
  table.run('7C 8C 9C TC', 0, 0).wait(3000);
  expect([heard(), shown()]).toEqual([[], []]);
});
