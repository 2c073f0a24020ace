import { botGame } from '@/lib/coach/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { hexalRules } from '@/lib/games/hexal';
import { DEFAULT_RULES } from '@/lib/games/speed';
import { logOfSteps } from '@/lib/log';
import { newMatch } from '@/lib/matches/match';

/** A whole one-game match between bots. The same seed gives the same match. */
export function botMatch(seed: number, names = ['Sam', 'Ada'], rules = DEFAULT_RULES) {
  const careless = { ...BOT_STYLES.brisk, blunders: 0.1 };
  const log = logOfSteps(botGame(seed, rules, [careless, BOT_STYLES.brisk]));
  return {
    ...newMatch({ names, rules, logs: [log] }),
    id: `bots-${seed}`,
    startedAt: new Date(Date.UTC(2026, 0, 1) + seed * 3_600_000).toISOString(),
  };
}

/** As `botMatch`, for one round of Hexal Speed. */
export function botHexalMatch(seed: number, names = ['Sam', 'Ada', 'Kim', 'Noor']) {
  const rules = hexalRules({ players: names.length });
  const log = logOfSteps(botGame(seed, rules, [{ ...BOT_STYLES.brisk, blunders: 0.1 }]));
  const { id, startedAt } = botMatch(seed);
  return { ...newMatch({ names, rules, logs: [log] }), id: `hexal-${id}`, startedAt };
}

/** Stand-ins, for tests of storage that decode nothing. */
export const stillOf = (call: number) => ({ game: 0, call, jpeg: new Uint8Array(3) });
export const pieceAt = (t: number) => ({
  format: { codec: 'vp8', codedWidth: 2, codedHeight: 2 },
  times: [t],
  frames: [new Uint8Array(7)],
});
