import type { Marks } from './marks';

type Count = keyof Marks['counts'];

const percent = (part: number, whole: number): number | null =>
  whole ? Number(((100 * part) / whole).toFixed(1)) : null;

/** Shares are percentages, and null where there was nothing to count. */
export function totals(games: readonly Marks[]) {
  const sum = (key: Count): number => games.reduce((total, { counts }) => total + counts[key], 0);
  const share = (part: Count, whole: Count): number | null => percent(sum(part), sum(whole));
  const delays = games.flatMap((game) => game.delays).sort((a, b) => a - b);
  const delayAt = (part: number): number | null =>
    delays.at(Math.floor(part * (delays.length - 1))) ?? null;
  return {
    games: games.length,
    rightResults: sum('rightResult'),
    wrongResults: sum('wrongResult'),
    flawless: games.filter(({ misses }) => misses.length === 0).length,
    eventsRight: percent(sum('right'), sum('events') + sum('invented')),
    playersRight: share('rightPlayer', 'laid'),
    foulsFlagged: share('flagged', 'fouls'),
    foulsCalled: share('called', 'fouls'),
    stallsPrompted: share('prompted', 'longStalls'),
    falseFouls: sum('falseFouls'),
    falseWins: sum('falseWins'),
    needlessQueries: sum('needlessQueries'),
    needlessPrompts: sum('needlessPrompts'),
    delayMedianMs: delayAt(0.5),
    delayP95Ms: delayAt(0.95),
    // Only Hexal has pauses, and enough seats for a card's player to be in real doubt.
    ...(sum('pauses') > 0 && {
      playersUnknown: share('noPlayer', 'laid'),
      pausesCalled: share('paused', 'pauses'),
      falsePauses: sum('falsePauses'),
    }),
  };
}

export type Totals = ReturnType<typeof totals>;

/** The totals of each group, such as a style or a number of players. A game may be in several. */
export function totalsBy<Game extends Marks>(
  games: readonly Game[],
  groupsOf: (game: Game) => readonly string[],
): Record<string, Totals> {
  const groups = [...new Set(games.flatMap(groupsOf))].sort();
  return Object.fromEntries(
    groups.map((group) => [group, totals(games.filter((game) => groupsOf(game).includes(group)))]),
  );
}
