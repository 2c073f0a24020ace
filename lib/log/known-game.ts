import { act, type Action } from '../games/speed/actions';
import type { Step } from '../games/speed/bot-game';
import type { Game } from '../games/speed/game';
import { certainEvidence, takeBackOf } from './calls';
import { foldLog } from './fold';
import { judgeCard } from './judge';
import { dealEvent, stamped, type Draft, type Log, type LogEntry } from './log';

/**
 * The entries to append when `action` is done to `before`, a game with every card known, such as
 * a practice game. An empty log gets its deal first.
 */
export function actionEntries(log: Log, before: Game, action: Action, t: number): LogEntry[] {
  const { rules } = before;
  const after = act(before, action);
  const { piles } = foldLog(rules, log);
  const drafts: Draft[] = log.length === 0 ? [dealEvent(rules)] : [];

  after.piles.forEach((cards, pile) => {
    const top = cards.at(-1);
    if (!top || cards.length <= (before.piles[pile]?.length ?? 0)) return;
    const laid = {
      ...top,
      alternatives: [],
      touchedAt: t,
      evidence: certainEvidence(top.seat, after.hands.length),
    };
    const judgement = judgeCard(laid, piles[pile] ?? [], rules);
    drafts.push({ kind: 'call', pile, ...laid, ...judgement });
  });

  const leaving = action.type === 'take-back' && piles[action.pile]?.at(-1);
  if (leaving) drafts.push(takeBackOf(leaving, 'seen'));
  if (after.outcome) {
    drafts.push({ kind: 'call', basis: 'seen', provisional: false, ...after.outcome });
  } else if (action.type === 'last-stall') drafts.push({ kind: 'table', type: 'reshuffle' });
  return stamped(log, t, ...drafts);
}

export function logOfSteps(steps: readonly Step[]): LogEntry[] {
  const log: LogEntry[] = [];
  for (const { before, action, t } of steps) log.push(...actionEntries(log, before, action, t));
  return log;
}
