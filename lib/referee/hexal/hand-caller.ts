import type { HexalCard } from '../../games/hexal/cards';
import type { HexalRules } from '../../games/hexal/house-rules';
import type { Book } from '../book';
import { isCardCall } from '../../log/calls';
import { valueAt } from '../curve';
import { question } from '../endings';
import { foldLog } from '../../log/fold';
import { likelySeat } from '../landing';
import { stamped } from '../../log/log';
import { callEnding, saidSinceCard } from '../quiet';
import type { Candidate } from '../standing';
import { READING, WIN } from '../tuning';
import type { Arriving } from './count-steps';
import { HandCount, type EmptyHand } from './hand-count';
import { PAUSE } from './tuning';
import { chanceOfAny } from './ways';

function winners(hands: readonly EmptyHand[]): Candidate[] {
  const out = hands.filter((hand) => hand.out);
  return [...new Set(out.map(({ seat }) => seat))]
    .map((seat): Candidate => ({
      outcome: { type: 'win', seat, reason: 'out' },
      chance: chanceOfAny(out.filter((hand) => hand.seat === seat)),
    }))
    .sort((a, b) => b.chance - a.chance);
}

/** Makes the calls that come from an empty hand: the pause, and the win. */
export class HandCaller {
  private readonly count: HandCount;

  constructor(private readonly book: Book<HexalCard, HexalRules>) {
    this.count = new HandCount(book);
  }

  /** The chance that somebody has gone out, given that the pile has left its place. */
  get outChance(): number {
    return chanceOfAny(this.count.emptyHands('aside').filter(({ out }) => out));
  }

  /** Withdraws a pause that further play, or a correction, has made unlikely. */
  reconsider(now: number, quietMs: number, arriving: readonly Arriving[] = []): void {
    const { round, piles } = this.book.sheet;
    if (round?.pause?.reason !== 'hand-empty' || piles[0].length === 0) return;
    if (chanceOfAny(this.count.emptyHands(quietMs, arriving)) >= PAUSE.kept) return;
    this.book.write(now, { kind: 'withdrawal', call: round.pause.id });
  }

  /** A matching card that goes back was most likely late, and is called so before it goes. */
  beforeTakeBack(now: number): void {
    const { piles, result } = this.book.sheet;
    if (result || piles[0].at(-1)?.type !== 'play') return;
    this.pauseIfLate(now, this.count.emptyHandsUnderTop(), PAUSE.deduced);
  }

  /** Calls the pause ahead of cards that came too late for it. */
  beforeCards(now: number, arriving: readonly Arriving[]): void {
    const { piles, result, round } = this.book.sheet;
    if (result || round?.pause || piles[0].length === 0 || this.wasWrong) return;
    this.pauseIfLate(now, this.count.emptyHands(0, arriving), PAUSE.despiteCard);
  }

  /** Returns the chance that a hand is empty. */
  listen(now: number, quietMs: number | 'aside'): number {
    const hands = this.count.emptyHands(quietMs);
    const likely = winners(hands);
    const [empty, out] = [chanceOfAny(hands), chanceOfAny(hands.filter((hand) => hand.out))];
    if (likely.length > 0) this.callWin(now, quietMs, hands, likely);
    // Someone who may be out is asked, and not told to refill.
    const open = out < PAUSE.maybeOut || (quietMs === 'aside' && out < empty / 2);
    const aside = quietMs === 'aside';
    // A last card that may be illegal stops play only once the players show that it stood.
    const { playedOnAfter } = this;
    const sure = chanceOfAny(
      hands.filter(({ on }) => on?.type !== 'query' && !(on && playedOnAfter.includes(on.id))),
    );
    const due = aside
      ? empty >= PAUSE.aside
      : sure >= valueAt(PAUSE.needed, quietMs) && (quietMs >= PAUSE.againMs || !this.wasWrong);
    if (due && open && !this.book.sheet.result) this.callPause(now, quietMs, hands);
    if (aside) this.credit(now, quietMs);
    return empty;
  }

  /** A pause on this target has been withdrawn, so the count may be out. */
  private get wasWrong(): boolean {
    const { lines } = this.book.sheet;
    return lines
      .slice(lines.findLastIndex(({ call }) => call.type === 'flip') + 1)
      .some(({ call, status }) => call.type === 'pause' && status === 'withdrawn');
  }

  /** The cards whose pause was withdrawn. A lull is no reason to call those after them late again. */
  private get playedOnAfter(): number[] {
    return this.book.sheet.lines.flatMap(({ call, status }) =>
      call.type === 'pause' && status === 'withdrawn' ? (call.of ?? []) : [],
    );
  }

  private pauseIfLate(now: number, hands: EmptyHand[], needed: number): void {
    const out = chanceOfAny(hands.filter((hand) => hand.out));
    const sure = chanceOfAny(hands.filter(({ on }) => on?.type !== 'query'));
    if (sure >= needed && out < PAUSE.maybeOut) this.callPause(now, 0, hands);
  }

  private callWin(
    now: number,
    quietMs: number | 'aside',
    hands: EmptyHand[],
    likely: Candidate[],
  ): void {
    const [{ outcome, chance }] = likely;
    const out = hands.filter((hand) => hand.out);
    const queried = chanceOfAny(out.filter(({ on }) => on?.type === 'query'));
    const waited = quietMs === 'aside' ? Infinity : quietMs;
    const asked = this.book.sheet.question && quietMs !== 'aside';
    if (
      waited >= WIN.withoutDrawPileMs &&
      !asked &&
      chance - queried >= valueAt(WIN.needed, waited)
    ) {
      const win = { kind: 'call', basis: 'deduced', provisional: false, ...outcome } as const;
      callEnding(this.book, win, now);
    } else if (waited >= WIN.askMs && chanceOfAny(out) >= PAUSE.maybeOut) {
      const reason = queried > chanceOfAny(out) / 2 ? 'last-card-in-doubt' : 'count-in-doubt';
      callEnding(this.book, question(reason, likely), now);
    }
  }

  private callPause(now: number, quietMs: number | 'aside', hands: EmptyHand[]): void {
    const { book } = this;
    // A pause that the players struck out is not called again until another card lands.
    if (book.sheet.round?.pause || saidSinceCard(book).some(({ type }) => type === 'pause')) return;
    const [likeliest] = hands;
    const own = chanceOfAny(hands.filter(({ seat }) => seat === likeliest.seat));
    const seat = own >= READING.namedNeighbour * chanceOfAny(hands) ? likeliest.seat : null;
    this.credit(now, quietMs);
    const basis = chanceOfAny(hands) >= PAUSE.deduced ? 'deduced' : 'unknown';
    const facts = { seat, of: likeliest.on?.id ?? null };
    const pause = {
      kind: 'call',
      type: 'pause',
      reason: 'hand-empty',
      basis,
      ...facts,
    } as const;
    const { round } = foldLog(book.rules, [
      ...book.log,
      ...stamped(book.log, now, { ...pause, draws: [] }),
    ]);
    book.write(now, { ...pause, draws: round?.draws ?? [] });
  }

  /** How a leg ends shows whose its doubtful cards were. */
  private credit(now: number, quietMs: number | 'aside'): void {
    for (const [id, chances] of this.count.credits(quietMs)) {
      const line = this.book.line(id);
      if (!line || line.corrected || !isCardCall(line.call)) continue;
      const { card, seat: said, evidence } = line.call;
      const laid = chances.reduce((sum, chance) => sum + chance);
      const seat = likelySeat({ ...evidence, seats: chances.map((chance) => chance / laid) });
      // The evidence stays as it was seen, or the count would weigh its own conclusion again.
      if (seat !== null && seat !== said)
        this.book.write(now, { kind: 'amendment', call: id, card, seat, evidence });
    }
  }
}
