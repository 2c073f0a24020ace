import { isCardCall } from '../../log/calls';
import { READING } from '../../log/doubts';
import type { Line } from '../../log/lines';
import type { Scoresheet } from '../../log/scoresheet';
import type { RuleOffer } from '../house-rules';
import type { HouseRules } from './house-rules';
import { judgePlay } from './legality';

const RECENT_GAMES = 5;
const SHORT_RUN = 3;

/** `reasons` are those of the calls that the rule would end, and `times` is how many make a habit. */
const HABITS: (RuleOffer<HouseRules> & { reasons: string[]; times: number })[] = [
  {
    id: 'jokers',
    reasons: ['no-jokers'],
    // Nobody lays a joker by accident, and a game has only two.
    times: 2,
    seen: 'You keep playing jokers.',
    ask: 'Allow them, as wild cards?',
    changes: { jokers: true },
  },
  {
    id: 'equal-ranks',
    reasons: ['same-rank'],
    times: 3,
    seen: 'You keep playing a card on its own rank.',
    ask: 'Allow it?',
    changes: { equalRanks: true },
  },
  {
    id: 'wrap',
    reasons: ['no-wrap'],
    times: 3,
    seen: 'You keep playing between king and ace.',
    ask: 'Allow it?',
    changes: { noWrap: undefined },
  },
  {
    id: 'runs',
    reasons: ['two-at-once', 'maybe-two-at-once', 'unseen-card'],
    times: 3,
    seen: 'You seem to lay several cards at once.',
    ask: 'Allow runs?',
    changes: { runs: true },
  },
];

/** Why the card was called, if the players let it stand all the same. */
function letStand(line: Line, rules: HouseRules): string | null {
  const { call, original, status, takenBack, playedOver } = line;
  if (status !== 'stands' || takenBack || !isCardCall(call)) return null;
  const overruled = call.type === 'play' && call.reason === 'overruled';
  if (!overruled && call.type !== 'query' && !(call.type === 'foul' && playedOver)) return null;
  const { reason } = (overruled && original) || call;
  const isRead = call.evidence.confidence >= READING.sure;
  const verdict = isRead && call.card && call.on ? judgePlay(call.card, call.on, rules) : null;
  // One trip hides all of a run but its top card, which then seems to jump.
  if (
    reason === 'unseen-card' ||
    (reason === 'not-adjacent' && verdict && verdict.gap <= SHORT_RUN)
  )
    return rules.runs ? null : 'unseen-card';
  // The referee only queries a card that might be a flip, whatever else is wrong with it.
  return verdict && !verdict.legal ? verdict.reason : reason;
}

export function speedOffers(sheets: readonly Scoresheet[]): RuleOffer<HouseRules>[] {
  const called = sheets
    .slice(-RECENT_GAMES)
    .flatMap(({ lines, rules }) =>
      lines.flatMap((line) => letStand(line, rules as HouseRules) ?? []),
    );
  return HABITS.flatMap(({ reasons, times, ...offer }) =>
    called.filter((reason) => reasons.includes(reason)).length >= times ? offer : [],
  );
}
