// npm run bench:noise [-- GAMES [FIRST-SEED [HEXAL-PLAYERS]]]. docs/accuracy.md explains the columns.
import { hexalRules, hexalRulesProblem } from '../lib/games/hexal';
import { NOISE } from './noise/levels';
import { marks, roundTrial, trial } from './noise/marks';

const [games = 1000, firstSeed = 1_000_000, players] = process.argv.slice(2).map(Number);
if (!Number.isInteger(games) || games < 1 || !Number.isInteger(firstSeed)) {
  console.error('The number of games and the first seed must be whole numbers, such as: 500 1');
  process.exit(2);
}
const problem = players === undefined ? null : hexalRulesProblem({ ...hexalRules(), players });
if (problem) {
  console.error(problem);
  process.exit(2);
}

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

const rows = Object.entries(NOISE).map(([name, noise]) => {
  const marked = Array.from({ length: games }, (_, i) =>
    marks(
      players
        ? roundTrial(firstSeed + i, noise, hexalRules({ players }))
        : trial(firstSeed + i, noise),
    ),
  );
  const sum = (key: keyof (typeof marked)[number]): number =>
    marked.reduce((total, game) => total + game[key], 0);
  const row = {
    right: percent(sum('right'), games),
    'on time': percent(sum('onTime'), games),
    asked: percent(sum('asked'), games),
    wrong: percent(sum('wrong'), games),
    silent: percent(sum('silent'), games),
    'false wins': sum('falseWins'),
    'false fouls': sum('falseFouls'),
    flagged: percent(sum('flagged'), sum('fouls')),
    outright: percent(sum('called'), sum('fouls')),
    'queries a game': +(sum('needlessQueries') / games).toFixed(2),
    ...(players && {
      pauses: percent(sum('paused'), sum('pauses')),
      'false pauses': sum('falsePauses'),
    }),
  };
  return [name, row] as const;
});
console.log(`${games} simulated games at each level of noise, from seed ${firstSeed}`);
console.table(Object.fromEntries(rows));
