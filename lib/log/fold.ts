import { isHexal, judgedPart, type AnyCard, type AnyRules } from '../games/any-game';
import type { Card } from '../games/cards';
import type { LossCause } from './log';
import {
  isCardCall,
  mustGoBack,
  type Call,
  type CardCall,
  type PauseCall,
  type Prompt,
} from './calls';
import { roundOf, type RoundSheet } from './hexal/round-sheet';
import { isLate, judgeCard } from './judge';
import { correctedRows, isLine, type Line } from './lines';
import { dealEvent, type Log, type TableEvent } from './log';
import { standingResult, type Result } from './result';

/** A game as it stands. */
export interface Scoresheet<C = Card> {
  /** Every call in the order of the table, withdrawn and struck ones included. */
  lines: Line<C>[];
  /** The cards on each centre pile, bottom first. */
  piles: CardCall<C>[][];
  /** Null when face down or unread. */
  tops: (C | null)[];
  cardsLeft: number[];
  sideCards: number[];
  flipsLeft: number;
  /** An illegal or beaten card that still lies on top of a pile. */
  pendingFoul: CardCall<C> | null;
  /** The last call that stands. */
  latest: Call<C> | null;
  /** A request for a tap that neither the players nor further play has answered. */
  question: (Prompt & { type: 'question' }) | null;
  result: Result | null;
  lost: LossCause | null;
  gathered: boolean;
  /** False when the game was joined midway, so that the counts mean nothing. */
  counted: boolean;
  /** Hexal's hands, stacks and pause. Null in Speed. */
  round: RoundSheet | null;
}

/**
 * The game at time `until`, or now. Later corrections and withdrawals apply to the earlier calls.
 * To see what the referee believed at the time, fold only the entries made by then.
 */
export function foldLog<C extends AnyCard = Card>(
  rules: AnyRules,
  log: Log<C>,
  until = Infinity,
): Scoresheet<C> {
  const dealt = log.find((entry) => entry.kind === 'table' && entry.type === 'deal');
  const { cards, sideCards } = dealt ?? dealEvent(rules);
  const sheet: Scoresheet<C> = {
    lines: [],
    piles: sideCards.map(() => []),
    tops: [],
    cardsLeft: [...cards],
    sideCards: [...sideCards],
    flipsLeft: 0,
    pendingFoul: null,
    latest: null,
    question: null,
    result: null,
    lost: null,
    gathered: false,
    counted: true,
    round: isHexal(rules) ? { hands: [], stacks: [], draws: [], pause: null } : null,
  };
  for (const row of correctedRows(log, cards.length)) {
    if ((isLine(row) ? row.call.t : row.t) > until) continue;
    if (isLine(row)) enter(sheet, row, rules);
    else changeTable(sheet, row);
  }
  if (sheet.round && isHexal(rules)) {
    const { hands, stacks } = (sheet.round = roundOf(rules, sheet.lines, sheet.round.pause));
    sheet.cardsLeft = hands.map((hand, seat) => hand + stacks[seat]);
  }

  const lastCallAt = log.findLast((entry) => entry.kind === 'call')?.t ?? 0;
  const sofar = until >= lastCallAt ? log : log.filter((entry) => entry.t <= until);
  const result = standingResult(sheet, sofar, rules);
  const winner = result?.type === 'win' && result.reason === 'out' ? result.seat : null;
  const standing = sheet.lines.filter((line) => line.status === 'stands').map(({ call }) => call);
  const asked = standing.findLast((call) => call.type === 'question' || isCardCall(call));
  const answeredAt = sofar.findLast((entry) => 'outcome' in entry)?.id ?? -1;
  const tops = sheet.piles.map((pile) => pile.at(-1));
  return {
    ...sheet,
    tops: tops.map((top) => top?.card ?? null),
    cardsLeft: sheet.cardsLeft.map((left, seat) => (seat === winner ? 0 : Math.max(0, left))),
    flipsLeft: Math.max(...sheet.sideCards),
    pendingFoul:
      standing.filter(isCardCall).findLast((c) => mustGoBack(c) && tops.includes(c)) ?? null,
    latest: standing.at(-1) ?? null,
    question: !result && asked?.type === 'question' && asked.id > answeredAt ? asked : null,
    result,
  };
}

function changeTable<C>(sheet: Scoresheet<C>, event: TableEvent): void {
  if (event.type === 'lost') sheet.lost = event.cause;
  if (event.type === 'found') sheet.lost = null;
  if (event.type === 'gathered') sheet.gathered = true;
  if (event.type === 'joined') sheet.counted = false;
  if (event.type === 'aside') sheet.piles = sheet.piles.map(() => []);
  if (event.type === 'reshuffle') {
    const count = sheet.piles.length;
    const spare = Math.max(0, sheet.piles.flat().length - count);
    sheet.sideCards = sheet.piles.map((_, pile) => Math.ceil(Math.max(0, spare - pile) / count));
    sheet.piles = sheet.piles.map(() => []);
  }
}

/** A count as it is shown. One of a game that was joined midway would be made up. */
export const shownCount = ({ counted }: Scoresheet<unknown>, count: number): number | '?' =>
  counted ? count : '?';

const lineWith = <C>(sheet: Scoresheet<C>, id: number | undefined): Line<C> | undefined =>
  sheet.lines.findLast(({ call }) => call.id === id);

function enter<C extends AnyCard>(sheet: Scoresheet<C>, line: Line<C>, rules: AnyRules): void {
  sheet.lines.push(line);
  if (line.status !== 'stands') return;
  if (isCardCall(line.call)) {
    const pile = sheet.piles[line.call.pile] ?? [];
    const beneath = lineWith(sheet, pile.at(-1)?.id);
    line.call = judgedAgain(line, line.call, beneath, pile, rules, sheet.round?.pause);
    if (beneath) beneath.playedOver = mustGoBack(beneath.call);
    pile.push(line.call);
    count(sheet, line.call, -1);
    if (sheet.round && line.call.type === 'flip') sheet.round.pause = null;
  } else if (line.call.type === 'pause') {
    stopPlay(sheet, line.call, rules);
  } else if (line.call.type === 'take-back') {
    const laid = lineWith(sheet, line.call.of);
    const card = sheet.piles.flat().find((call) => call === laid?.call);
    if (!laid || !card) {
      line.status = 'struck';
      return;
    }
    sheet.piles = sheet.piles.map((pile) => pile.filter((call) => call !== card));
    count(sheet, card, +1);
    if (sheet.round?.pause?.of === card.id) sheet.round.pause = null;
    laid.takenBack = true;
    laid.playedOver = false;
    line.call = { ...line.call, card: card.card, seat: card.seat, reason: card.type };
  }
}

/** Cards that landed before the pause was called, but after the hand had emptied, go back too. */
function stopPlay<C extends AnyCard>(
  sheet: Scoresheet<C>,
  pause: PauseCall,
  rules: AnyRules,
): void {
  if (sheet.round) sheet.round.pause = pause;
  const [pile] = sheet.piles;
  pile.forEach((call, place) => {
    const [line, beneath] = [lineWith(sheet, call.id), pile.slice(0, place)];
    if (!line || !isLate(beneath, pause)) return;
    line.call = pile[place] = judgedAgain(line, call, undefined, beneath, rules, pause);
  });
}

function count<C>(sheet: Scoresheet<C>, call: CardCall<C>, change: number): void {
  const add = (counts: number[], index: number | null): number[] =>
    counts.map((value, i) => (i === index ? value + change : value));
  if (call.type !== 'flip') sheet.cardsLeft = add(sheet.cardsLeft, call.seat);
  else if (call.reason !== 'opening') {
    sheet.sideCards = add(sheet.sideCards, call.pile).map((left) => Math.max(0, left));
  }
}

const sameRank = (a: AnyCard | null, b: AnyCard | null): boolean =>
  (a && judgedPart(a)) === (b && judgedPart(b));

/** A call stays as it was made unless its facts changed, so newer code can't rewrite a match. */
function judgedAgain<C extends AnyCard>(
  line: Line<C>,
  call: CardCall<C>,
  beneath: Line<C> | undefined,
  pile: CardCall<C>[],
  rules: AnyRules,
  pause: PauseCall | null | undefined,
): CardCall<C> {
  const on = pile.at(-1)?.card ?? null;
  const asLate = call.type === 'flip' || (call.reason === 'too-late') === isLate(pile, pause);
  if (sameRank(on, call.on) && asLate && !line.corrected && !beneath?.corrected)
    return { ...call, on };

  const judged = { ...call, ...judgeCard(call, pile, rules, pause) };
  if (judged.type === 'flip') return { ...judged, seat: null };
  return call.reason === 'overruled' ? { ...call, on } : judged;
}
