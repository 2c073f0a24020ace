import type { Card } from '../decks/deck';
import { DEAD_HEAT_MS } from '../games/outcome';
import { seatName, type Names, type Result, type Terms } from '../log';
import { isCardCall, type Basis, type Call, type CardCall } from '../log/calls';
import type { Line } from '../log/lines';
import type { CorrectionEntry } from '../log/log';
import { callWords, MARK_WORDS, outcomeWords, REASON_WORDS } from '../log/words';

const RULINGS: Record<Call['type'], string> = {
  flip: 'Flip',
  play: 'Legal',
  foul: 'Foul',
  query: 'Query',
  beaten: 'Beaten',
  'take-back': 'Taken back',
  pause: 'Pause',
  stall: 'Stall',
  'flip-other': 'Prompt',
  reminder: 'Reminder',
  question: 'Question',
  win: 'Win',
  draw: 'Draw',
};

export const rulingOf = ({ type, reason }: Call): string =>
  reason === 'target' ? 'Target' : RULINGS[type];

const BASIS_WORDS: Record<Basis, string> = {
  seen: 'Seen by the camera',
  deduced: 'Deduced, not seen',
  unknown: "Can't be told",
};

const OTHER_RULES: Record<Exclude<Call, CardCall | { type: 'take-back' }>['reason'], string> = {
  quiet: 'When neither can play, both flip. Hands are hidden, so a quiet spell only suggests it.',
  proved: 'Every card that would fit is already in the centre piles.',
  reshuffle: 'By the house rules, the centre piles are reshuffled when the side piles run out.',
  'turn-over': 'By the house rules, the centre piles are turned over when the side piles run out.',
  'new-target': 'When nobody can play, the pile is moved aside and a new target is turned.',
  'hand-empty': 'An empty hand pauses play, and everyone refills.',
  called: 'A player called "Hexal".',
  'one-sided': 'A flip is one card from each side pile.',
  'pile-covered': 'No flip is counted in while a pile is hidden.',
  'card-waits': 'No flip is counted in while a card has to go back.',
  'five-cards': 'A player never holds more than a full hand.',
  'count-in-doubt': 'A win needs a sure count of the cards.',
  'last-card-in-doubt': 'An illegal last card is no win.',
  'slap-unseen': 'By the house rules, a game is won by slapping the piles after the last card.',
  out: 'Whoever has played all their cards first wins.',
  'fewer-cards': 'By the house rules, fewer cards left wins at the last stall.',
  stalled: 'A stall with both side piles used up is a draw.',
  'dead-heat': 'Two last cards within a frame or two are a draw.',
  agreed: 'The players have the last word.',
};

/** What happened, as a record has it: "Sam: 9♥ on 6♣". */
export function factWords(call: Call, names: Names, terms: Terms): string {
  const labelOf = (card: Card | null): string => (card ? terms.label(card) : 'an unread card');
  if (!isCardCall(call) && call.type !== 'take-back') return callWords(call, names, terms);
  const who = call.seat === null ? 'Someone' : seatName(call.seat, names);
  if (call.type === 'take-back') return `${who}: ${labelOf(call.card)} back to hand`;
  if (call.reason === 'target') return `Turned up: ${labelOf(call.card)}`;
  if (call.type === 'flip') return `${labelOf(call.card)} onto ${terms.pile(call.pile)}`;
  return `${who}: ${labelOf(call.card)} on ${labelOf(call.on)}`;
}

export const callRecord = (call: Call, names: Names, terms: Terms): string =>
  `${rulingOf(call)}. ${factWords(call, names, terms)}`;

function raceWords(call: Call): string | null {
  if (!('marginMs' in call) || call.marginMs === undefined) return null;
  const close = call.marginMs <= DEAD_HEAT_MS;
  const margin = `${Math.round(call.marginMs)} ms`;
  if (!isCardCall(call))
    return close ? 'A race to go out: too close to call.' : `Out first by ${margin}.`;
  return close
    ? 'A race: too close to time. The lower card was first.'
    : `A race: the card beneath was first by ${margin}.`;
}

/** What the referee first said, when that is no longer what stands. */
export function firstSaid({ call, original }: Line, names: Names, terms: Terms): string | null {
  const said = original && callRecord(original, names, terms);
  return said === callRecord(call, names, terms) ? null : said;
}

export const STATUS_WORDS: Record<Line['status'], string | null> = {
  stands: null,
  withdrawn: 'Withdrawn by the referee',
  struck: 'Struck out',
  overturned: 'Overturned by a correction',
};

export interface Grounds {
  rule: string;
  basis: string;
  race: string | null;
}

export function verdictOf({ call, corrected, status }: Line, practice = false): Grounds {
  const rule = isCardCall(call)
    ? REASON_WORDS[call.reason]
    : call.type === 'take-back'
      ? 'A card that is taken back counts for its owner again.'
      : OTHER_RULES[call.reason];
  const known = practice ? 'Played on the screen' : BASIS_WORDS[call.basis];
  const basis = corrected && status === 'stands' ? "On the players' word" : known;
  return { rule, basis, race: raceWords(call) };
}

export function resultWords(result: Result | null, names: Names, terms: Terms): string {
  if (!result) return `This ${terms.game} is unfinished.`;
  const words = outcomeWords(result, names);
  if (!result.provisional) return words;
  return `${words} ${result.by === 'count' ? 'That follows from the corrections.' : 'Not confirmed.'}`;
}

/** A correction in the list of a game's corrections. */
export function correctionWords(
  entry: CorrectionEntry,
  lines: readonly Line[],
  names: Names,
  terms: Terms,
): string {
  const line = 'call' in entry ? lines.find(({ call }) => call.id === entry.call) : undefined;
  const about = line ? `“${factWords(line.original ?? line.call, names, terms)}”` : 'A call';
  switch (entry.type) {
    case 'card':
      return `${about}: the card was the ${terms.label(entry.card)}.`;
    case 'seat':
    case 'as-play':
      return `${about} was played by ${seatName(entry.seat, names)}.`;
    case 'as-flip':
      return `${about} was a ${terms.flip}.`;
    case 'insert':
      return `The ${terms.label(entry.card)} was missed on ${terms.pile(entry.pile)}.`;
    case 'taken-back':
      return `${about} was taken back.`;
    case 'strike':
      return `${about} never happened.`;
    case 'overrule':
      return `${about} was overruled${entry.note ? `: ${entry.note}` : '.'}`;
    case 'hexal':
      return `${entry.seat === null ? 'A player' : seatName(entry.seat, names)} called "Hexal".`;
    case 'confirm':
      return 'The result was confirmed.';
    case 'result':
      return entry.outcome
        ? `Agreed: ${outcomeWords(entry.outcome, names)} ${entry.note ?? ''}`.trim()
        : `The ${terms.game} was still on. ${entry.note ?? ''}`.trim();
    case 'mark':
      return `${MARK_WORDS[entry.as]} ${entry.note}`.trim();
  }
}
