import { DECK } from '../games/cards';
import { HAND_SIZE } from '../games/speed/house-rules';
import type { Outcome } from '../games/speed/outcome';
import { isProvedStall, liveCards } from '../games/speed/stalls';
import type { Book } from './book';
import { isResultCall } from '../log/calls';
import type { Sign } from './card-chances';
import { possibleCounts, weighed, type Possibility } from './count';
import { valueAt } from './curve';
import { standingCorrections } from '../log/lines';
import { dealEvent, type Log } from '../log/log';
import { COUNT, PROMPT, READING } from './tuning';

export interface Candidate {
  outcome: Outcome;
  chance: number;
}

/** The outcomes that these counts lead to, likeliest first. */
export function candidates(
  counts: readonly Possibility[],
  outcomeOf: (count: Possibility) => Outcome | null,
): Candidate[] {
  const found = new Map<string, Candidate>();
  for (const count of counts) {
    const outcome = outcomeOf(count);
    const key = JSON.stringify(outcome);
    if (outcome) found.set(key, { outcome, chance: count.chance + (found.get(key)?.chance ?? 0) });
  }
  return [...found.values()].sort((a, b) => b.chance - a.chance);
}

/** What the cards, the draw piles and the side piles say about how near the game is to its end. */
export class Standing {
  private signs: Sign[] = [];
  private sidePiles: ({ present: boolean; t: number } | undefined)[] = [];
  private proof: { log: Log; proved: boolean } | null = null;
  private cached: { log: Log; signs: Sign[]; counts: Possibility[]; live: number } | null = null;

  constructor(private readonly book: Book) {}

  drew(seat: number, t: number): void {
    this.signs = [...this.signs, { type: 'drew', t, seat }];
  }

  /** Whose hand may have laid a card unseen, before the one that touched at `t`. */
  cameBefore(t: number, seats: number[]): void {
    this.signs = [...this.signs, { type: 'came-before', t, seats }];
  }

  /** Only the latest word on a draw pile counts: one that shows again had not gone. */
  drawPile(seat: number, present: boolean, t: number): void {
    if (!present && this.bareSince(seat) !== undefined) return;
    const others = this.signs.filter((sign) => !isPileSign(sign, seat));
    this.signs = [
      ...others,
      present ? { type: 'present', t: Infinity, seat } : { type: 'bare', t, seat },
    ];
  }

  sidePile(pile: number, present: boolean, t: number): void {
    this.sidePiles[pile] = { present, t };
  }

  sideBareSince(pile: number): number | undefined {
    const seen = this.sidePiles[pile];
    return seen && !seen.present ? seen.t : undefined;
  }

  forgetSidePiles(since = -Infinity): void {
    this.sidePiles = this.sidePiles.map((seen) => (seen && seen.t < since ? seen : undefined));
  }

  bareSince(seat: number): number | undefined {
    return this.signs.find((sign) => isPileSign(sign, seat) && sign.type === 'bare')?.t;
  }

  /** `maybe` when the count of flips and the look of the side piles disagree. */
  get sidePilesUsedUp(): 'yes' | 'maybe' | 'no' {
    const counted = this.book.sheet.sideCards.map((cards) => cards === 0);
    const bare = counted.map((gone, pile) => !(this.sidePiles[pile]?.present ?? !gone));
    if (bare.every(Boolean)) return 'yes';
    return [...counted, ...bare].some(Boolean) ? 'maybe' : 'no';
  }

  /** A side pile has just gone with a card still counted in it, which is on its way to the centre. */
  isLastFlipUnderWay(now: number): boolean {
    return this.book.sheet.sideCards.some(
      (cards, pile) =>
        cards > 0 && now - (this.sideBareSince(pile) ?? -Infinity) < PROMPT.lastFlipMs,
    );
  }

  /** Only cards that were read for sure prove anything. */
  get provedStall(): boolean {
    const { log } = this.book;
    if (this.proof?.log !== log) this.proof = { log, proved: this.proveStall() };
    return this.proof.proved;
  }

  private proveStall(): boolean {
    const { piles } = this.book.sheet;
    const sure = piles.map((pile) =>
      pile.map(({ card, evidence }) => (evidence.confidence >= READING.sure ? card : null)),
    );
    const tops = sure.map((pile) => pile.at(-1) ?? null);
    return isProvedStall(
      tops,
      sure.flat().filter((card) => card !== null),
      this.book.rules,
    );
  }

  /** False for most of a game, when the counts aren't worth working out. */
  get nearTheEnd(): boolean {
    const { cardsLeft } = this.book.sheet;
    const doubtful = this.book.cards.filter(
      ({ type, seat }) => type === 'query' || (type !== 'flip' && seat === null),
    );
    return (
      Math.min(...cardsLeft) <= COUNT.nearTheEnd + doubtful.length ||
      this.sidePilesUsedUp !== 'no' ||
      this.signs.some(({ type }) => type === 'bare')
    );
  }

  /** By the cards alone, at the time `t`. */
  countsAt(t: number): Possibility[] {
    const cards = this.book.cards.filter(({ touchedAt }) => touchedAt <= t);
    return possibleCounts(this.dealt, cards, [], this.book.rules);
  }

  /** The counts, given that no card has landed for `quietMs`, or that the cards were gathered. */
  countsAfter(quietMs: number | 'gathered'): Possibility[] {
    const { counts, live } = this.current();
    const unseen = DECK.length - this.book.sheet.piles.flat().length;
    const over = this.sidePilesUsedUp !== 'no';
    const gathered = quietMs === 'gathered';
    const ifPlayable = gathered ? COUNT.abandoned : valueAt(COUNT.thinking, quietMs);
    const ifFlipDue = gathered ? COUNT.abandoned : valueAt(COUNT.notFlipping, quietMs);
    return weighed(counts, ({ left, outcome }) => {
      if (outcome) return 1;
      const held = left.reduce((sum, cards) => sum + Math.min(cards, HAND_SIZE), 0);
      let stalled = 1;
      for (let i = 0; i < held && live > 0; i++) {
        stalled *= Math.max(0, 1 - live / Math.max(1, unseen - i));
      }
      return stalled * (over ? 1 : ifFlipDue) + (1 - stalled) * ifPlayable;
    });
  }

  private get dealt(): number[] {
    const { log, rules } = this.book;
    return (
      log.find((entry) => entry.kind === 'table' && entry.type === 'deal') ?? dealEvent(rules)
    ).cards;
  }

  private current(): { counts: Possibility[]; live: number } {
    const { log, rules, sheet } = this.book;
    if (this.cached?.log === log && this.cached.signs === this.signs) return this.cached;
    const denials = standingCorrections(log).filter((entry) => {
      if (entry.type === 'result') return entry.outcome === null;
      const line = 'call' in entry && this.book.line(entry.call);
      return line && isResultCall(line.call);
    });
    const signs = [...this.signs, ...denials.map(({ t }): Sign => ({ type: 'still-on', t }))];
    const seen = sheet.piles.flat().flatMap(({ card }) => card ?? []);
    const counts = possibleCounts(this.dealt, this.book.cards, signs, rules);
    const live = liveCards(sheet.tops, seen, rules).length;
    this.cached = { log, signs: this.signs, counts, live };
    return this.cached;
  }
}

const isPileSign = (sign: Sign, seat: number): boolean =>
  (sign.type === 'bare' || sign.type === 'present') && sign.seat === seat;
