import { describe, expect, it } from 'vitest';
import { announce, outlasts, restate } from '../../../lib/browser/session/announcement';
import { scriptedTable } from './table-script';

const names = ['Sam', 'Alex'];

describe('announcements', () => {
  it('speak a foul, and keep it on the screen while play goes on beside it', () => {
    const { keeper, deal, lay } = scriptedTable();
    deal();
    const foul = announce(lay('9S', 0, 0), keeper.referee.sheet, names)!;
    const play = announce(lay('KD', 1, 1), keeper.referee.sheet, names)!;
    expect(foul).toMatchObject({ words: 'Nine on a five. Sam, take it back.', spoken: true });
    expect(play).toMatchObject({ tone: 'tick', spoken: false });
    expect(outlasts(foul, play, keeper.referee.sheet)).toBe(true);

    const { sheet } = keeper.correct({ type: 'card', call: foul.call!.id, card: '6S' }).standing;
    expect(outlasts(foul, play, sheet)).toBe(false);
    expect(restate(sheet, names, 0)).toMatchObject({ words: 'Corrected. Play on.', call: null });
  });

  it('say that the table is lost, but not once it has been found again', () => {
    const { keeper, deal } = scriptedTable();
    deal();
    const [lost] = keeper.observe({ type: 'lost', t: 8000, cause: 'too-dark' });
    expect(announce(lost.entries, lost.standing.sheet, names)?.words).toMatch(/too dark/);
    const [found] = keeper.observe({ type: 'found', t: 9000 });
    const both = [...lost.entries, ...found.entries];
    expect(announce(both, found.standing.sheet, names)?.words).toBe('Watching again. Play on.');
  });
});
