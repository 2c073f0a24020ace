import { gameWith } from '../games/rules';
import { pace } from '../matches/statistics';
import { personalBests } from './form';
import { byGame, counts, winnerOf, type PlayedGame } from './games';
import { played, standings, type Person } from './standings';
import { remarksAmong, sourceWords } from './words';

type Cell = string | number | null | undefined;

/** What a spreadsheet would take for the start of a formula, in ASCII or at full width. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

function written(cell: Cell): string {
  if (typeof cell !== 'string') return `${cell ?? ''}`;
  return `"${cell.replace(FORMULA, "'$&").replaceAll('"', '""')}"`;
}

/** RFC 4180. Without the byte-order mark, Excel would not read it as UTF-8. */
const csv = (rows: Cell[][]): string =>
  `\ufeff${rows.map((row) => `${row.map(written).join(',')}\r\n`).join('')}`;

const tenths = (value: number | null | undefined): Cell => value && Math.round(10 * value) / 10;

/** "2026-03-14 19:30:05", by this device's clock. Spreadsheets read no time zone. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  const local = new Date(+date - 60_000 * date.getTimezoneOffset());
  return local.toISOString().slice(0, 19).replace('T', ' ');
}

function seatCells(game: PlayedGame, seat: number): Cell[] {
  const { names, cards, playingMs, longestRuns, fouls, match } = game;
  if (match.typedIn || seat >= names.length) return [names[seat], null, null, null, null];
  const rate = tenths(pace(cards[seat], playingMs));
  return [names[seat], cards[seat], rate, longestRuns[seat], fouls[seat]];
}

/** A row for each game, with five columns for each seat of the largest table. */
export function gamesCsv(games: readonly PlayedGame[]): string {
  const length = games.reduce((most, { who }) => Math.max(most, who.length), 2);
  const seats = Array.from({ length }, (_, seat) => seat);
  const headings = [
    ...['Started', 'Game', 'Match', 'Number', 'Source', 'Result', 'Winner', 'Counts', 'Remarks'],
    'Seconds',
    ...seats.flatMap((seat) =>
      ['Player', 'Cards', 'Pace', 'Longest run', 'Fouls'].map((name) => `${name} ${seat + 1}`),
    ),
  ];
  const rows = games.map((game) => [
    localTime(game.match.startedAt),
    gameWith(game.match.game).name,
    game.match.id,
    game.game + 1,
    sourceWords(game.match) ?? 'refereed',
    game.outcome?.type ?? 'unfinished',
    game.names[game.who.indexOf(winnerOf(game) ?? '')],
    counts(game) ? 'yes' : 'no',
    remarksAmong(game).join('; '),
    game.match.typedIn ? null : tenths(game.playingMs / 1000),
    ...seats.flatMap((seat) => seatCells(game, seat)),
  ]);
  return csv([headings, ...rows]);
}

/** A row for each of these people, in each game that any of them has played. */
export function playersCsv(games: readonly PlayedGame[], people: readonly Person[]): string {
  const headings = [
    ...['Player', 'Game', 'Place', 'Played', 'Won', 'Lost', 'Drawn', 'Matches won'],
    ...['Best pace', 'Longest run', 'Quickest win in seconds', 'Most wins in a row'],
  ];
  const rows = byGame(games).flatMap(({ name, own }) =>
    standings(own, people).map((row) => {
      const { pace, longestRun, quickestWinMs, streak } = personalBests(own, row.who);
      return [
        ...[row.name, name, row.place, played(row), row.won, row.lost, row.drawn, row.matchesWon],
        ...[tenths(pace?.value), longestRun?.value],
        ...[tenths(quickestWinMs && quickestWinMs.value / 1000), streak?.value],
      ];
    }),
  );
  return csv([headings, ...rows]);
}
