import { actOnRound, type HexalAction } from '../../games/hexal/actions';
import type { RoundStep } from '../../games/hexal/bot-round';
import type { HexalCard } from '../../games/hexal/cards';
import { drawsOwed, type Round } from '../../games/hexal/round';
import { certainEvidence, takeBackOf } from '../calls';
import { foldLog } from '../fold';
import { judgeCard } from '../judge';
import { dealEvent, nextId, stamped, type Draft, type Log, type LogEntry } from '../log';

type Entry = LogEntry<HexalCard>;

/** As `actionEntries`, for a round of Hexal Speed with every card known. */
export function roundEntries(
  log: Log<HexalCard>,
  before: Round,
  action: HexalAction,
  t: number,
): Entry[] {
  const { rules } = before;
  const after = actOnRound(before, action);
  const {
    piles: [pile],
    round,
  } = foldLog(rules, log);
  const drafts: Draft<Entry>[] = log.length === 0 ? [dealEvent(rules)] : [];
  const [top, leaving] = [after.pile.at(-1), pile.at(-1)];

  if (top && after.pile.length > before.pile.length) {
    const { card, seat } = top;
    const evidence = certainEvidence(seat, rules.players);
    const laid = { card, seat, alternatives: [], touchedAt: t, evidence };
    const judgement = judgeCard(laid, pile, rules, round?.pause);
    drafts.push({ kind: 'call', pile: 0, ...laid, ...judgement });
  }
  if (action.type === 'take-back' && leaving) drafts.push(takeBackOf(leaving, 'seen'));
  if (action.type === 'move-aside') drafts.push({ kind: 'table', type: 'aside' });
  if (after.pause && !before.pause) {
    const facts = { seat: after.pause.seat, of: nextId(log), draws: drawsOwed(after) };
    drafts.push({ kind: 'call', type: 'pause', reason: 'hand-empty', basis: 'seen', ...facts });
  }
  if (after.outcome)
    drafts.push({ kind: 'call', basis: 'seen', provisional: false, ...after.outcome });
  return stamped(log, t, ...drafts);
}

export function logOfRound(steps: readonly RoundStep[]): Entry[] {
  const log: Entry[] = [];
  for (const { before, action, t } of steps) log.push(...roundEntries(log, before, action, t));
  return log;
}
