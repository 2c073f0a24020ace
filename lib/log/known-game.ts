import type { BotStep, Position } from '../games/engine';
import { gameOf } from '../games/rules';
import { certainEvidence, takeBackOf } from './calls';
import { dealEvent, foldLog } from './fold';
import { judgeCard } from './judge';
import { nextId, stamped, type Draft, type Log, type LogEntry } from './log';
import type { Scoresheet } from './scoresheet';

/**
 * The entries to append when a game with every card known, such as a practice game, goes from one
 * position to the next. An empty log gets its deal first.
 */
export function entriesBetween(log: Log, before: Position, after: Position, t: number): LogEntry[] {
  const { rules, hands, outcome } = after;
  const { engine } = gameOf(rules);
  const [was, is, sheet] = [engine.view(before), engine.view(after), foldLog(rules, log)];
  const drafts: Draft[] = log.length === 0 ? [dealEvent(rules)] : [];

  is.piles.forEach((cards, pile) => {
    const [top, leaving] = [cards.at(-1), sheet.piles[pile].at(-1)];
    const { length } = was.piles[pile];
    if (top && cards.length > length) {
      const evidence = certainEvidence(top.seat, hands.length);
      const laid = { card: top.card, seat: top.seat, alternatives: [], touchedAt: t, evidence };
      const judgement = judgeCard(laid, sheet.piles[pile], rules, sheet.pause);
      drafts.push({ kind: 'call', pile, ...laid, ...judgement });
    } else if (top && leaving && cards.length < length) drafts.push(takeBackOf(leaving, 'seen'));
  });
  if (is.piles.flat().length === 0 && was.piles.flat().length > 0)
    drafts.push({ kind: 'table', type: clearingIn(sheet) });
  if (is.pause && !was.pause) {
    const facts = { ...is.pause, of: nextId(log) };
    drafts.push({ kind: 'call', type: 'pause', reason: 'hand-empty', basis: 'seen', ...facts });
  }
  if (outcome) drafts.push({ kind: 'call', basis: 'seen', provisional: false, ...outcome });
  return stamped(log, t, ...drafts);
}

function clearingIn({ rules, cardsLeft }: Scoresheet): 'aside' | 'reshuffle' | 'turn-over' {
  const next = gameOf(rules).afterStall({ hands: cardsLeft, sides: [] }, rules);
  return next === 'reshuffle' || next === 'turn-over' ? next : 'aside';
}

export function logOfSteps(steps: readonly BotStep[]): LogEntry[] {
  const log: LogEntry[] = [];
  for (const { before, after, t } of steps) log.push(...entriesBetween(log, before, after, t));
  return log;
}
