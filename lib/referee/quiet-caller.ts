import { HAND_SIZE } from '../games/speed/house-rules';
import type { Book } from './book';
import { chanceOf, type Possibility } from './count';
import { goingOut, lastStall, outChance, whoWon } from './endings';
import { owesFlip } from './landing';
import { callEnding, saidSinceCard, stallIsDue, type Quiet } from './quiet';
import type { Standing } from './standing';
import { PROMPT, WIN } from './tuning';

/** Makes the calls that come from nothing happening: prompts, reminders and results. */
export class QuietCaller {
  private readonly checkedBare = new Set<number>();

  constructor(
    private readonly book: Book,
    private readonly standing: Standing,
  ) {}

  listen(now: number, quiet: Quiet): void {
    const { book, standing } = this;
    this.remind(now);
    const quietMs = now - quiet.since;
    if (quietMs < Math.min(WIN.withDrawPileMs, PROMPT.provedMs)) return;
    if (this.promptOtherSide(now, quiet) || book.sheet.piles.some((pile) => pile.length === 0))
      return;

    const counts = standing.nearTheEnd ? standing.countsAfter(quietMs) : [];
    callEnding(book, goingOut(book, standing, counts, quietMs), now);
    const { result, pendingFoul } = book.sheet;
    if (result || (pendingFoul && now - pendingFoul.t < PROMPT.takeBackMs)) return;
    if (!standing.isLastFlipUnderWay(now)) this.callStall(now, quiet, counts);
  }

  /** The players have stopped for good, which settles what a pause could not. */
  gathered(now: number): void {
    const { book, standing } = this;
    const counts = standing.countsAfter('gathered');
    const over = standing.sidePilesUsedUp !== 'no';
    const ending = goingOut(book, standing, counts, 'gathered');
    if (ending) callEnding(book, ending, now);
    else if (over) callEnding(book, lastStall(book, counts, true), now);
    else if (standing.nearTheEnd) callEnding(book, whoWon(book), now);
  }

  private callStall(now: number, quiet: Quiet, counts: Possibility[]): void {
    const { book, standing } = this;
    const quietMs = now - quiet.since;
    const still = now - quiet.busyAt >= PROMPT.stillMs;
    const out = outChance(counts);
    const proved = out < WIN.unlikely && !book.sheet.pendingFoul && standing.provedStall;
    const usedUp = standing.sidePilesUsedUp;
    const reshuffle = usedUp === 'yes' && book.rules.lastStall === 'reshuffle';

    if (usedUp !== 'no' && book.rules.lastStall !== 'reshuffle') {
      const certain = proved && usedUp === 'yes';
      const waited = quietMs >= quiet.stallMs + PROMPT.drawAfterStallMs;
      const usual = usedUp === 'yes' && still;
      if (out < WIN.ask && (certain || (waited && (usual || quietMs >= PROMPT.drawByMs)))) {
        return callEnding(book, lastStall(book, counts, certain), now);
      }
      if (usedUp === 'yes') return;
    }

    // Someone who is probably out is asked first, and not told to flip in the same breath.
    const firstMs = quiet.stallMs + (out > WIN.probably ? WIN.answerMs : 0);
    if (!stallIsDue(book, now, quiet, proved ? 'at-once' : firstMs)) return;
    const reason = reshuffle ? 'reshuffle' : proved ? 'proved' : 'quiet';
    book.write(now, { kind: 'call', type: 'stall', reason, basis: proved ? 'deduced' : 'unknown' });
  }

  private promptOtherSide(now: number, quiet: Quiet): boolean {
    const { sheet } = this.book;
    if (now - quiet.since < PROMPT.flipOtherMs || now - quiet.busyAt < PROMPT.stillMs) return false;
    const pile = sheet.piles.findIndex((_, index) => owesFlip(sheet, index));
    if (pile < 0 || this.book.cards.at(-1)?.type !== 'flip') return false;
    if (saidSinceCard(this.book).some(({ type }) => type === 'flip-other')) return false;
    this.book.write(now, {
      kind: 'call',
      type: 'flip-other',
      reason: 'one-sided',
      basis: 'seen',
      pile,
    });
    return true;
  }

  private remind(now: number): void {
    this.book.sheet.cardsLeft.forEach((_, seat) => {
      const since = this.standing.bareSince(seat);
      if (since === undefined || now - since < PROMPT.reminderMs || this.checkedBare.has(seat))
        return;
      this.checkedBare.add(seat);
      const tooMany = chanceOf(this.standing.countsAt(since), ({ left }) => left[seat] > HAND_SIZE);
      const told = this.book.sheet.lines.some(
        ({ call }) => call.type === 'reminder' && call.seat === seat,
      );
      if (told || tooMany < PROMPT.reminderChance) return;
      this.book.write(now, {
        kind: 'call',
        type: 'reminder',
        reason: 'five-cards',
        basis: 'deduced',
        seat,
      });
    });
  }
}
