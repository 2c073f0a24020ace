import type { Rules } from '../games/house-rules';
import { customsOf, gameOf } from '../games/rules';
import type { Call } from '../log/calls';
import { allOf, seatName, type Names } from '../log/phrases';
import type { Scoresheet } from '../log/scoresheet';

/** Who is coached in a real game. */
export interface Coaching {
  /** By seat. */
  coached: readonly boolean[];
  /** The quiet before the ranks that fit are spoken. */
  hintMs: number;
}

/** Time to hear a hint and look through a hand. */
const THINKING_MS = 12_000;

const isCoaching = ({ coached }: Coaching): boolean => coached.includes(true);

/** The quiet before "Both stuck?": with a coach, it comes well after the hint. */
export const patientStallMs = (chosen: Coaching & { stallMs: number }): number =>
  Math.max(chosen.stallMs, isCoaching(chosen) ? chosen.hintMs + THINKING_MS : 0);

/** The top cards that are safe to give hints on: none while a card has to go back or is in doubt. */
export function hintableTops(sheet: Scoresheet): Scoresheet['tops'] {
  const halted = sheet.result || sheet.lost || sheet.gathered || sheet.pendingFoul;
  return sheet.piles.map((pile) => {
    const top = pile.at(-1);
    return halted || !top || top.type === 'query' ? null : top.card;
  });
}

/** What the piles take. Hands are hidden, so it never says what anyone can play. */
export function spokenHint(sheet: Scoresheet, rules: Rules, coaching: Coaching, names: Names) {
  const talk = gameOf(rules).course.talk(rules);
  const takes = new Set(hintableTops(sheet).flatMap((top) => (top ? talk.takes(top) : [])));
  const who = coaching.coached.flatMap((coached, seat) => (coached ? seatName(seat, names) : []));
  // A hint must not talk over a question, or over the prompt to flip.
  const asking = ['query', 'question', 'stall', 'flip-other'].includes(sheet.latest?.type ?? '');
  if (takes.size === 0 || who.length === 0 || asking) return null;
  return `${allOf(who)}, look at your cards. ${[...takes].join(' ')}`;
}

/** The coach's words in place of the referee's, or null to leave the call as it is. */
export function coachedWords(call: Call, rules: Rules, coaching: Coaching): string | null {
  if (call.type !== 'foul' && call.type !== 'take-back') return null;
  // When nobody knows whose card it was, it may have been the learner's.
  if (!(call.seat === null ? isCoaching(coaching) : coaching.coached[call.seat])) return null;
  if (call.type === 'take-back') return call.reason === 'flip' ? null : 'No harm done. Play on!';
  if (!call.card || !call.on || call.reason === 'overruled') return null;
  const talk = gameOf(rules).course.talk(rules);
  const why = call.reason === 'two-at-once' ? 'One card at a time.' : talk.takes(call.on);
  return `${why} Take ${talk.the(call.card)} back.${customsOf(rules).penaltyMs ? '' : ' It’s free!'}`;
}
