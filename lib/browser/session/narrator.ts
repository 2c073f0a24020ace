import { consolation } from '../../coach/praise';
import type { ValueNames } from '../../decks/deck';
import { gameOf } from '../../games/rules';
import {
  asksWhatLayBeneath,
  cardCount,
  isCardCall,
  isResultCall,
  mustGoBack,
  outcomeWords,
  tableAnswer,
  termsOf,
  type CardCall,
  type LogEntry,
  type Names,
  type Result,
  type Scoresheet,
  type Terms,
} from '../../log';
import { isUsualDeal, rulesAloud } from '../../log/rule-talk';
import type { Standing } from '../../session/session';
import type { Announcement } from './announcement';

/** From so few cards on, each of a player's is counted aloud. */
const NEAR_END = 3;
/** A count can wait, so it doesn't cut off a call that was made this lately. */
const CALL_MS = 4000;

export type Speech = Pick<Announcement, 'words' | 'tone' | 'spoken'>;

/** The match, as it stands after what has just happened. */
export interface Telling extends Standing {
  names: Names;
  coached: readonly boolean[];
  values?: ValueNames;
  /** Who sits where. Null for a video, whose players can't hear or answer. */
  seating: string | null;
}

export const byName = (counts: readonly number[], names: Names): string =>
  `${names.map((name, seat) => `${name} ${counts[seat]}`).join(', ')}.`;

/** "Sam 1, Alex 0. Sam takes the match." Nothing in a match of one game. */
export function matchWords({ rules, score, names }: Pick<Telling, 'rules' | 'score' | 'names'>) {
  const taken = score.winner === null ? '' : ` ${names[score.winner]} takes the match.`;
  return rules.winsNeeded > 1 ? byName(score.wins, names) + taken : '';
}

const standingCards = ({ lines }: Scoresheet): CardCall[] =>
  lines.flatMap(({ call, status, takenBack }) =>
    status === 'stands' && !takenBack && isCardCall(call) ? call : [],
  );

/** A card that is nobody's, or was never seen, leaves the counts too high. */
const isExact = (sheet: Scoresheet): boolean =>
  standingCards(sheet).every(
    ({ type, seat, evidence }) => type === 'flip' || (seat !== null && evidence.unseen === 0),
  );

const countWords = (sheet: Scoresheet, names: Names): string =>
  sheet.counted ? `${isExact(sheet) ? '' : 'Roughly: '}${byName(sheet.cardsLeft, names)}` : '';

const whoseIs = (result: Result | null) => result && (result.type === 'win' ? result.seat : 'draw');

const sentences = (...parts: (string | null | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** Says aloud what a screen would have shown, and puts right whatever it has said that no longer holds. */
export class Narrator {
  private game: LogEntry | undefined;
  private result: Result | null = null;
  /** The counts, while they are the last thing heard. */
  private counts: readonly number[] | null = null;
  private calledAt = -Infinity;
  /** A card that was told to go back and hasn't. */
  private waiting: { call: CardCall; reminded: boolean } | null = null;

  /** What to sound for the entries just written. `called` is what the screen makes of them. */
  tell(entries: readonly LogEntry[], called: Announcement | null, at: Telling): Speech | null {
    const { sheet, names } = at;
    const t = entries.at(-1)?.t ?? 0;
    const terms = termsOf(at.rules, at.values);
    const [undone, ending] = this.ending(entries, at, terms);
    const waiting = this.aboutWaiting(entries, at, terms);
    const said = called?.spoken ? this.inFull(entries, called, at, terms) : null;
    const call = ending ?? said ?? waiting ?? spreadWords(entries, sheet);
    if (undone || call) {
      [this.calledAt, this.counts] = [called?.tone === 'count' ? -Infinity : t, null];
      const own = ending && sheet.result && (sheet.result.provisional ? 'query' : 'win');
      const words = sentences(undone, call ?? 'Play on.');
      return { words, tone: own || (called?.tone ?? null), spoken: true };
    }
    if (sheet.result || sheet.gathered || sheet.lost || sheet.pendingFoul) return called;

    const laid = entries.some((entry) => entry.kind === 'call' && isCardCall(entry));
    const stale = !laid && this.counts?.some((count, seat) => count !== sheet.cardsLeft[seat]);
    if (laid) this.counts = null;
    const free = laid && t - this.calledAt >= CALL_MS;
    const count = stale ? `Make that: ${countWords(sheet, names)}` : free && aboutCard(at);
    if (!count) return called;
    this.counts = sheet.cardsLeft;
    return { words: count, tone: called?.tone ?? null, spoken: true };
  }

  /** What to sound after the players have corrected the game: where it stands now, and no more. */
  corrected(restated: Announcement, at: Telling): Speech {
    const { sheet, names } = at;
    const terms = termsOf(at.rules, at.values);
    const [undone, ending] = this.ending([], at, terms);
    const counts = !sheet.result && !sheet.gathered && countWords(sheet, names);
    const next = restated.call ? restated.words : !sheet.pause && counts !== false && 'Play on.';
    const words = restated.spoken
      ? (ending ?? restated.words)
      : sentences(!undone && 'Corrected.', counts, next);
    this.counts = counts && !restated.spoken ? sheet.cardsLeft : null;
    this.waiting = sheet.pendingFoul && { call: sheet.pendingFoul, reminded: true };
    return { words: sentences(undone, words), tone: restated.tone, spoken: true };
  }

  /** The words that take back the last result, and those for a new one. */
  private ending(entries: readonly LogEntry[], at: Telling, terms: Terms) {
    const { sheet, names } = at;
    const game = at.logs.at(-1)?.[0];
    const [before, { result }] = [game === this.game ? this.result : null, sheet];
    if (game !== this.game) this.waiting = this.counts = null;
    [this.game, this.result] = [game, result];
    const changed = whoseIs(before) !== whoseIs(result);
    const undone =
      before &&
      changed &&
      `I take back the result: ${before.type === 'win' ? `${names[before.seat]} has not won` : "it's no draw"}.`;
    const answer = at.seating !== null && tableAnswer(sheet, null, names, terms);
    const gathered = entries.some((entry) => entry.kind === 'table' && entry.type === 'gathered');
    let words: string | null = null;
    if (!result) {
      if (gathered && sheet.question) words = sentences("I don't know who won.", answer);
    } else if (!result.provisional && (changed || before?.provisional))
      words = sentences(
        outcomeWords(result, names),
        matchWords(at),
        consolation(sheet, at.coached, names),
      );
    else if (changed && result.by === 'count')
      words = sentences(`By the count, ${outcomeWords(result, names)}`, answer);
    return [undone || null, words] as const;
  }

  private inFull(entries: readonly LogEntry[], called: Announcement, at: Telling, terms: Terms) {
    const { sheet, names, seating, rules } = at;
    const { call, words } = called;
    const deal = entries.find((entry) => entry.kind === 'table' && entry.type === 'deal');
    if (deal && sheet.counted) {
      const isFirst = at.logs.length === 1;
      // The rule of an uneven deal has its counts in it.
      const told = isFirst && new Set(deal.cards).size > 1;
      const unusual = !told && !isUsualDeal(rules, deal.cards) && byName(deal.cards, names);
      const house = isFirst && rulesAloud(at, deal.cards);
      return sentences(house, words, unusual, isFirst && seating);
    }
    const asks = call && (call.type === 'query' || call.type === 'question' || isResultCall(call));
    const answer = asks && seating !== null && tableAnswer(sheet, call, names, terms);
    return sentences(
      answer && call.type === 'question' && call.reason !== 'slap-unseen'
        ? "I'm not sure of the result."
        : words,
      answer,
    );
  }

  /** Playing on over a card lets it stand. A coached player is reminded first. */
  private aboutWaiting(entries: readonly LogEntry[], at: Telling, terms: Terms): string | null {
    const { sheet, coached, names } = at;
    const { waiting } = this;
    const line = waiting && sheet.lines.findLast(({ call }) => call.id === waiting.call.id);
    if (!waiting || line?.status !== 'stands' || line.takenBack || !mustGoBack(line.call)) {
      this.waiting = sheet.pendingFoul && { call: sheet.pendingFoul, reminded: false };
      return null;
    }
    const calls = entries.filter((entry) => entry.kind === 'call');
    waiting.reminded ||= calls.some(({ reason }) => reason === 'card-waits');
    const { card, seat, pile } = waiting.call;
    if (sheet.pendingFoul && sheet.pendingFoul.id !== waiting.call.id)
      this.waiting = { call: sheet.pendingFoul, reminded: false };
    if (!calls.some(({ type }) => type === 'play')) return null;
    const what = card ? terms.shortName(card) : 'card';
    if (!waiting.reminded && seat !== null && coached[seat]) {
      waiting.reminded = true;
      return `${names[seat]}, your ${what} is still in ${terms.pile(pile)}. Take it back, or play on and it stands.`;
    }
    if (!line.playedOver) return null;
    if (this.waiting === waiting) this.waiting = null;
    return `The ${what} stands.`;
  }
}

/** The players have shown what lay beneath a queried card, and it fits. */
function spreadWords(entries: readonly LogEntry[], { lines, piles }: Scoresheet): string | null {
  const mended = entries.flatMap((entry) =>
    entry.kind !== 'amendment' && 'call' in entry ? entry.call : [],
  );
  const fits = lines.some(({ call, original }) => {
    if (!original || !asksWhatLayBeneath(original) || !isCardCall(call)) return false;
    const [beneath, top] = [piles[call.pile].at(-2), piles[call.pile].at(-1)];
    const isNews = mended.includes(call.id) || mended.includes(beneath?.id ?? -1);
    return isNews && top?.type === 'play' && top.card === call.card;
  });
  return fits ? 'That fits. Play on.' : null;
}

/** The counts after a flip, or one player's near the end. */
function aboutCard({ sheet, names, rules, logs }: Telling): string | null {
  const cards = standingCards(sheet);
  const last = cards.at(-1);
  if (!last || !sheet.counted) return null;
  if (last.type !== 'flip') {
    const left = sheet.cardsLeft[last.seat ?? -1];
    if (last.seat === null || left < 1 || left > NEAR_END) return null;
    return `${names[last.seat]} has ${isExact(sheet) ? '' : 'about '}${cardCount(left)} left.`;
  }
  const { length } = sheet.piles;
  const turned = new Set(cards.slice(-length).map(({ type, pile }) => type === 'flip' && pile));
  const flips = cards.length - 1 - cards.findLastIndex(({ type }) => type !== 'flip');
  if (cards.length <= length || turned.size < length || flips % length > 0) return null;
  const deal = logs.at(-1)?.find((entry) => entry.kind === 'table' && entry.type === 'deal');
  const runOut = (deal ?? gameOf(rules).deal(rules)).sideCards.some((count) => count > 0);
  const { flipsLeft } = sheet;
  const left = `${flipsLeft || 'No'} ${termsOf(rules).flip}${flipsLeft === 1 ? '' : 's'} left.`;
  return sentences(countWords(sheet, names), runOut && left);
}
