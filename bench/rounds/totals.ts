import { median } from '../../lib/vision/chances';
import type { Marks } from './marks';

export type MarkedRound = Marks & { players: number };

function column(rounds: MarkedRound[]) {
  const sum = (key: keyof Marks['counts']): number =>
    rounds.reduce((total, { counts }) => total + counts[key], 0);
  const share = (part: number, whole: number): string =>
    `${((100 * part) / whole).toFixed(1)}% of ${whole}`;
  return {
    'events right': share(sum('right'), sum('events') + sum('invented')),
    'players right': share(sum('rightPlayer'), sum('laid')),
    'players unknown': share(sum('noPlayer'), sum('laid')),
    'fouls flagged': `${sum('flagged')} of ${sum('fouls')}`,
    'fouls called outright': `${sum('called')} of ${sum('fouls')}`,
    'false fouls': sum('falseFouls'),
    'needless queries': sum('queries'),
    'pauses called': `${sum('paused')} of ${sum('pauses')}`,
    'false pauses': sum('falsePauses'),
    'long stalls prompted': `${sum('prompted')} of ${sum('stalls')}`,
    'right winners': `${sum('rightWinner')} of ${rounds.length}`,
    'false wins': sum('falseWins'),
    'median delay, ms': median(rounds.flatMap(({ delays }) => delays)),
  };
}

/** A row for each measure, and a column for each number of players and for all. */
export function totals(rounds: MarkedRound[]): Record<string, object> {
  const sizes = [...new Set(rounds.map(({ players }) => players))];
  const columns = sizes.map(
    (size) => [size, column(rounds.filter(({ players }) => players === size))] as const,
  );
  return Object.fromEntries(
    Object.entries(column(rounds)).map(([measure, all]) => {
      const cells = columns.map(([size, cell]) => [size, cell[measure as keyof typeof cell]]);
      return [measure, { ...Object.fromEntries(cells), all }];
    }),
  );
}
