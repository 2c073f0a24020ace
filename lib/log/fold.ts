import type { Card } from '../decks/deck';
import { judgedPart } from '../decks/list';
import type { Rules } from '../games/house-rules';
import type { Opening } from '../games/layout';
import { gameOf } from '../games/rules';
import { cardsIn, isCardCall, mustGoBack, type CardCall, type PauseCall } from './calls';
import { isLate, judgeCard } from './judge';
import { correctedRows, isLine, standingCorrections, type Line } from './lines';
import type { Draft, Log, TableEvent } from './log';
import { standingResult } from './result';
import type { Scoresheet } from './scoresheet';

export function dealEvent(rules: Rules, opening?: Opening): Draft<TableEvent & { type: 'deal' }> {
  return { kind: 'table', type: 'deal', ...gameOf(rules).deal(rules, opening) };
}

/**
 * The game at time `until`, or now. Later corrections and withdrawals apply to the earlier calls.
 * To see what the referee believed at the time, fold only the entries made by then.
 */
export function foldLog(rules: Rules, log: Log, until = Infinity): Scoresheet {
  const dealt = log.find((entry) => entry.kind === 'table' && entry.type === 'deal');
  const { cards, sideCards } = dealt ?? dealEvent(rules);
  const sheet: Scoresheet = {
    rules,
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
    mark: null,
    lost: null,
    gathered: false,
    counted: true,
    pause: null,
    hands: [],
    stacks: [],
    draws: [],
  };
  for (const row of correctedRows(log, cards.length)) {
    if ((isLine(row) ? row.call.t : row.t) > until) continue;
    if (isLine(row)) enter(sheet, row);
    else changeTable(sheet, row);
  }
  Object.assign(sheet, gameOf(rules).pauses?.count(sheet, rules));

  const lastCallAt = log.findLast((entry) => entry.kind === 'call')?.t ?? 0;
  const sofar = until >= lastCallAt ? log : log.filter((entry) => entry.t <= until);
  const result = standingResult(sheet, sofar);
  const winner = result?.type === 'win' && result.reason === 'out' ? result.seat : null;
  const standing = sheet.lines.filter((line) => line.status === 'stands').map(({ call }) => call);
  const asked = standing.findLast((call) => call.type === 'question' || isCardCall(call));
  const answeredAt = sofar.findLast((entry) => 'outcome' in entry)?.id ?? -1;
  const marked = standingCorrections(log).findLast((entry) => entry.type === 'mark');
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
    mark: marked ? { as: marked.as, note: marked.note } : null,
  };
}

const sumOf = (calls: CardCall[]): number => calls.reduce((sum, call) => sum + cardsIn(call), 0);

function changeTable(sheet: Scoresheet, event: TableEvent): void {
  if (event.type === 'lost') sheet.lost = event.cause;
  if (event.type === 'found') sheet.lost = null;
  if (event.type === 'gathered') sheet.gathered = true;
  if (event.type === 'joined') sheet.counted = false;
  if (event.type === 'turn-over')
    sheet.sideCards = sheet.piles.map((pile) => Math.max(0, sumOf(pile) - 1));
  if (event.type === 'aside' || event.type === 'turn-over') sheet.piles = sheet.piles.map(() => []);
  if (event.type === 'reshuffle') {
    const count = sheet.piles.length;
    const spare = Math.max(0, sumOf(sheet.piles.flat()) - count);
    sheet.sideCards = sheet.piles.map((_, pile) => Math.ceil(Math.max(0, spare - pile) / count));
    sheet.piles = sheet.piles.map(() => []);
  }
}

const lineWith = (sheet: Scoresheet, id: number | undefined): Line | undefined =>
  sheet.lines.findLast(({ call }) => call.id === id);

function enter(sheet: Scoresheet, line: Line): void {
  sheet.lines.push(line);
  if (line.status !== 'stands') return;
  if (isCardCall(line.call)) {
    const pile = sheet.piles[line.call.pile] ?? [];
    const beneath = lineWith(sheet, pile.at(-1)?.id);
    line.call = judgedAgain(line, line.call, beneath, pile, sheet);
    if (beneath) beneath.playedOver = mustGoBack(beneath.call);
    pile.push(line.call);
    count(sheet, line.call, -1);
    if (line.call.type === 'flip') sheet.pause = null;
  } else if (line.call.type === 'pause') {
    stopPlay(sheet, line.call);
  } else if (line.call.type === 'take-back') {
    const laid = lineWith(sheet, line.call.of);
    const card = sheet.piles.flat().find((call) => call === laid?.call);
    if (!laid || !card) {
      line.status = 'struck';
      return;
    }
    sheet.piles = sheet.piles.map((pile) => pile.filter((call) => call !== card));
    count(sheet, card, +1);
    if (sheet.pause?.of === card.id) sheet.pause = null;
    laid.takenBack = true;
    laid.playedOver = false;
    line.call = { ...line.call, card: card.card, seat: card.seat, reason: card.type };
  }
}

/** Cards that landed before the pause was called, but after the hand had emptied, go back too. */
function stopPlay(sheet: Scoresheet, pause: PauseCall): void {
  sheet.pause = pause;
  const [pile] = sheet.piles;
  pile.forEach((call, place) => {
    const [line, beneath] = [lineWith(sheet, call.id), pile.slice(0, place)];
    if (!line || !isLate(beneath, pause)) return;
    line.call = pile[place] = judgedAgain(line, call, undefined, beneath, sheet);
  });
}

function count(sheet: Scoresheet, call: CardCall, change: number): void {
  const add = (counts: number[], index: number | null): number[] =>
    counts.map((value, i) => (i === index ? value + change * cardsIn(call) : value));
  if (call.type !== 'flip') sheet.cardsLeft = add(sheet.cardsLeft, call.seat);
  else if (call.reason !== 'opening') {
    sheet.sideCards = add(sheet.sideCards, call.pile).map((left) => Math.max(0, left));
  }
}

const sameRank = (a: Card | null, b: Card | null): boolean =>
  (a && judgedPart(a)) === (b && judgedPart(b));

/** A call stays as it was made unless its facts changed, so newer code can't rewrite a match. */
function judgedAgain(
  line: Line,
  call: CardCall,
  beneath: Line | undefined,
  pile: CardCall[],
  { rules, pause }: Scoresheet,
): CardCall {
  const on = pile.at(-1)?.card ?? null;
  const asLate = call.type === 'flip' || (call.reason === 'too-late') === isLate(pile, pause);
  if (sameRank(on, call.on) && asLate && !line.corrected && !beneath?.corrected)
    return { ...call, on };

  const judged = { ...call, ...judgeCard(call, pile, rules, pause) };
  if (judged.type === 'flip') return { ...judged, seat: null };
  return call.reason === 'overruled' ? { ...call, on } : judged;
}
