import { describe, expect, it } from 'vitest';
import { bannerFor } from '../../../app/referee/banner';
import { announce } from '../../../lib/browser/session/announcement';
import type { Session } from '../../../lib/session/session';
import type { LogEntry } from '../../../lib/log';
import { scriptedTable } from '../browser/table-script';

const names = ['Sam', 'Alex'];

function bannerAfter(keeper: Session, entries: LogEntry[] = []) {
  const announcement = announce(entries, keeper.referee.sheet, names);
  const state = { ...keeper.standing(), names, announcement, paused: false, undoable: null };
  return bannerFor(state, 'camera');
}

describe('the banner', () => {
  it('offers the likely cards for a doubtful one, and one tap makes it a play', () => {
    const { keeper, table, deal, entriesOf } = scriptedTable();
    deal();
    const entries = entriesOf(() =>
      table.play('9S', 0, 0, { rival: '6S', chance: 0.02 }).wait(2000),
    );
    const { look, answers } = bannerAfter(keeper, entries);
    expect(look).toBe('asking');
    expect(answers).toMatchObject([{ card: '6S' }, { words: 'It’s fine' }]);
    keeper.correct(answers![0].correction);
    expect(keeper.referee.sheet.latest).toMatchObject({ type: 'play', card: '6S' });
  });

  it('shows a foul that still lies there, with Overrule, after a pause and after a reload', () => {
    const { keeper, table, deal, lay } = scriptedTable();
    deal();
    lay('9S', 0, 0);
    keeper.observe({ type: 'lost', cause: 'paused', t: table.t });
    const [{ entries }] = keeper.observe({ type: 'found', t: table.t + 3000 });
    for (const banner of [bannerAfter(keeper, entries), bannerAfter(keeper)]) {
      expect(banner).toMatchObject({ look: 'foul', answers: [{ words: 'Overrule' }] });
      expect(banner.words).toMatch(/Nine on a five\. Sam, take it back\.$/);
    }
  });

  it('asks for a tap on an unproved draw, which then stands', () => {
    const { keeper, table, deal } = scriptedTable();
    deal();
    for (const rank of ['2', '4', '7', '9', 'J']) table.wait(2000).flip(`${rank}C`, `${rank}D`);
    table.wait(9000);
    const { answers } = bannerAfter(keeper);
    expect(answers).toMatchObject([{ words: 'Confirm' }, { words: 'Still playing' }]);
    expect(keeper.standing().score.draws).toBe(0);

    keeper.correct(answers![0].correction);
    expect(bannerAfter(keeper)).toMatchObject({ look: 'result', words: "It's a draw." });
    expect(keeper.standing().score.draws).toBe(1);
  });
});
