import { isOut } from '../games/odds';
import { customsOf } from '../games/rules';
import { holdOn } from '../log/holds';
import { Decoder } from '../tracking/decoder';
import type { Observation, Seen } from '../tracking/evidence';
import type { Seating } from '../tracking/seating';
import { chanceOf, emptySeat, reweighed, type Deed, type Story } from '../tracking/story';
import { quietChance, twinChance } from '../tracking/waits';
import { median } from '../vision/chances';
import type { Account } from './accounts';
import { AnswerWatcher } from './answer-watcher';
import type { Book } from './book';
import { CardCaller } from './card-caller';
import { EndingCaller } from './ending-caller';
import { GoneStacks } from './gone-stacks';
import { Prompter } from './prompter';
import { storiesOf } from './stories-of';
import { NEEDED, WAIT } from './tuning';
import { lastBy, wentOut } from './went-out';

/** The stories are looked at this often while nothing changes them. */
const TICK_MS = 100;
/** Play makes no sense when all but one of this many cards are in question, and sense again when they are legal. */
const SENSE = 4;
/** A hand over this much of a card may hide another. */
const COVERED = 0.25;
/** Cards that are gathered when a player has fewer than this left were probably played out. */
const NEAR_END = 5;

/** Turns the stories of one game into its calls. */
export class GameReferee {
  /** The first card of another game has been seen. */
  isOver = false;
  private readonly decoder: Decoder;
  private readonly cards: CardCaller;
  private readonly endings: EndingCaller;
  private readonly prompter: Prompter;
  private readonly stacks: GoneStacks;
  private answers: AnswerWatcher | null = null;
  private reviewed: { stories: readonly Story[]; t: number } | null = null;
  private lostAt: number | null = null;
  private foundAt: number;
  private watchedAt = -Infinity;
  private busyAt = -Infinity;
  /** When a hand was last on a side pile. Whoever gets ready to flip does not think that the game is won. */
  private flippingAt = -Infinity;
  /** When any pile last showed something other than a back or the table. */
  private faceAt = -Infinity;
  /** When each pile was last in plain view. */
  private readonly shownAt: number[] = [];

  constructor(
    readonly book: Book,
    seating: Seating,
    t: number,
  ) {
    const { odds } = book;
    this.decoder = new Decoder(odds, customsOf(book.rules), seating, storiesOf(book, odds));
    this.decoder.isSentBack = (deed) => this.cards.isSentBack(deed);
    this.cards = new CardCaller(book, this.decoder, (...deed) => this.allows(...deed));
    this.endings = new EndingCaller(book, this.decoder.slaps, (...when) =>
      this.cards.credit(...when),
    );
    this.prompter = new Prompter(book, this.endings);
    this.stacks = new GoneStacks(book, this.decoder, this.endings.drawnOut);
    this.foundAt = t;
  }

  /** The players' word binds every story from now on. */
  rebind(): void {
    this.decoder.restart(storiesOf(this.book, this.decoder.odds));
  }

  /** The players hear the questions, so what they do with the cards may be an answer. */
  takeAnswers(): void {
    this.answers ??= new AnswerWatcher(this.book, () => this.rebind());
  }

  /** The piles have been found afresh. Nothing is known of them since `unseenFrom`. */
  resume(unseenFrom: number, t: number): void {
    this.lostAt = Math.min(unseenFrom, this.lostAt ?? Infinity);
    this.observe({ type: 'found', t }, WAIT.stallMs);
  }

  observe(seen: Observation, stallMs: number): void {
    const { book, decoder } = this;
    const { t } = seen;
    switch (seen.type) {
      case 'watching':
        return this.watch(this.answers?.see(seen) ?? seen, stallMs);
      case 'lost':
        this.lostAt ??= t;
        if (book.sheet.lost !== seen.cause)
          book.write(Math.max(t, book.log.at(-1)?.t ?? t), {
            kind: 'table',
            type: 'lost',
            cause: seen.cause,
          });
        return;
      case 'found':
        if (this.lostAt !== null) decoder.noteGap(this.lostAt, t);
        [this.lostAt, this.foundAt] = [null, t];
        if (book.sheet.lost) book.write(t, { kind: 'table', type: 'found' });
        return;
      case 'draw-pile':
      case 'side-pile':
        return this.stacks.note(seen);
      case 'gathered':
        return this.gathered(t);
    }
  }

  private watch(seen: Seen<'watching'>, stallMs: number): void {
    const { book, decoder, cards } = this;
    const { t } = seen;
    // Cards are read while the table counts as lost too, and their stories must know of the gap.
    if (this.lostAt !== null) decoder.noteGap(this.lostAt, t);
    if (seen.busy) this.busyAt = t;
    seen.piles.forEach(({ look, side }, pile) => {
      if ((side ?? 0) > COVERED) this.flippingAt = t;
      if (look && look.shows !== 'back' && look.shows !== 'bare') this.faceAt = t;
      if (look && look.cover < COVERED && look.shows !== 'unclear') this.shownAt[pile] = t;
    });
    if (t - this.watchedAt > WAIT.winMs) this.foundAt = t;
    this.watchedAt = t;
    decoder.see(seen);
    this.stacks.weigh(t);
    const { stories } = decoder;
    if (stories === this.reviewed?.stories && t - this.reviewed.t < TICK_MS) return;
    this.reviewed = { stories, t };

    const { length } = book.log;
    this.reopen(stories, t);
    cards.review(
      reweighed(stories, (story) => twinChance(story, t, decoder.paceMs)),
      t,
    );
    if (book.log.length > length) this.takeStock(t);
    if (book.sheet.result || book.cards.length === 0) return;

    const lastAt = Math.max(this.foundAt, stories[0].last?.t ?? 0);
    const quietMs = this.lostAt === null ? t - lastAt : 0;
    // A player who is made to wait is not stuck.
    const holds = book.sheet.cardsLeft.map((_, seat) => holdOn(book.sheet, seat)?.until ?? 0);
    const idleMs = Math.max(0, Math.min(quietMs, t - Math.max(...holds)));
    const weighed = this.afterQuiet(idleMs);
    // Piles can be turned over too quickly to count as gathered.
    if (t - this.faceAt > WAIT.airMs && this.renewPiles(weighed, 'turn-over', t)) return;
    this.reviewPause(weighed, quietMs, t);
    if (book.sheet.lost || cards.waiting || quietMs < WAIT.airMs) return;
    if (this.answers?.mayBeSpread(t)) return;
    if (t - this.flippingAt > WAIT.winMs) this.endings.callWin(weighed, quietMs, t);
    if (book.sheet.result || this.answers?.isAsking(t)) return;
    const covered = this.shownAt.findIndex((shownAt) => t - shownAt > WAIT.airMs);
    const quiet = {
      ms: idleMs,
      stillMs: t - this.busyAt,
      stallMs: Math.max(stallMs, WAIT.stallGaps * decoder.paceMs),
      covered: covered < 0 ? null : covered,
    };
    this.prompter.listen(weighed, quiet, t);
  }

  /** The stories, given that nothing has happened for so long. */
  private afterQuiet(quietMs: number): Story[] {
    const { stories, odds, paceMs } = this.decoder;
    return reweighed(stories, ({ tally }) => {
      const canFlip = typeof this.book.afterStall(tally) === 'string';
      return tally.hands.includes(0) ? 1 : quietChance(odds.stuck(tally), canFlip, quietMs, paceMs);
    });
  }

  /** Learns the players' pace, and notices when the cards have stopped making sense. */
  private takeStock(t: number): void {
    const { book } = this;
    const { cards } = book;
    const gaps = cards.flatMap(({ type, touchedAt }, i) =>
      i > 0 && type === 'play' ? Math.abs(touchedAt - cards[i - 1].touchedAt) : [],
    );
    this.decoder.paceMs = Math.max(WAIT.airMs, median([1000, ...gaps.slice(-15)]));
    const laid = cards.filter(({ type }) => type !== 'flip');
    // One pile may be in the wrong place while the other is right.
    const runs = [laid, ...book.sheet.piles.map((_, i) => laid.filter(({ pile }) => pile === i))];
    const doubted = Math.max(
      ...runs.map(
        (run) => run.slice(-SENSE).filter(({ type }) => type === 'foul' || type === 'query').length,
      ),
    );
    if (!book.sheet.lost && doubted >= SENSE - 1 && laid.at(-1)?.type !== 'play')
      book.write(t, { kind: 'table', type: 'lost', cause: 'no-sense' });
    else if (book.sheet.lost === 'no-sense' && doubted <= 1)
      book.write(t, { kind: 'table', type: 'found' });
  }

  private reviewPause(stories: readonly Story[], quietMs: number, t: number): void {
    const { pause, piles } = this.book.sheet;
    const seats = stories[0].tally.hands.map((_, seat) =>
      chanceOf(
        stories,
        (story) =>
          emptySeat(story) === seat && !isOut(story.tally, seat) && this.lastIsLegal(story, seat),
      ),
    );
    const empty = seats.reduce((sum, chance) => sum + chance);
    if (pause?.reason === 'hand-empty' && piles[0].length > 0) {
      const emptiedBy = piles[0].find(({ id }) => id === pause.of)?.card;
      const stands = (story: Story): boolean => {
        const seat = emptySeat(story);
        return (
          seat !== null && this.decoder.odds.deck[lastBy(story, seat)?.card ?? -1] === emptiedBy
        );
      };
      if (chanceOf(stories, (story) => stands(story) || !story.tops[0]?.beneath) < NEEDED.some)
        this.book.write(t, { kind: 'withdrawal', call: pause.id });
    } else if (
      empty >= (quietMs < WAIT.airMs ? NEEDED.nearlyAll : NEEDED.most) &&
      !this.cards.waiting
    )
      this.endings.callPause(stories, seats, t);
  }

  private lastIsLegal({ tops: [top] }: Story, seat: number): boolean {
    return !!top && (top.deed.seat !== seat || top.deed.kind === 'play');
  }

  /** Withdraws a win when the players play on, or flip. */
  private reopen(stories: readonly Story[], t: number): void {
    const { result } = this.book.sheet;
    if (result?.by !== 'referee' || result.reason !== 'out' || result.call === null) return;
    const playedOn = chanceOf(
      stories,
      ({ last, tally }) =>
        (last?.kind === 'play' ? !last.late : last?.kind === 'flip' && !tally.hands.includes(0)) &&
        last!.t > result.t - WAIT.airMs,
    );
    if (playedOn > 0.5) this.book.write(t, { kind: 'withdrawal', call: result.call });
  }

  /** Whether a deed is still this game's to call, and what must be said ahead of it. */
  private allows(deed: Deed, account: Account, free: boolean, t: number): boolean {
    const { book, endings } = this;
    const { result, piles, question } = book.sheet;
    if (deed.kind === 'aside') {
      const seats = book.sheet.cardsLeft.map((_, seat) =>
        account.chance(({ emptied }) => emptied === seat),
      );
      const { stories } = this.decoder;
      endings.callWin(stories, Infinity, t);
      if (seats.reduce((sum, chance) => sum + chance) > 0.5 && chanceOf(stories, wentOut) < 0.5)
        endings.callPause(stories, seats, t);
      return true;
    }
    if (deed.late && !result) this.reviewLate(deed, t);
    const isFirst = piles[deed.pile].length === 0 && book.cards.length > 0;
    const soon = deed.t - (book.cards.at(-1)?.touchedAt ?? 0) < WAIT.sameRoundMs;
    // Where piles are moved aside in play, the next game has no deal to be known by.
    const mayOpen = isFirst && book.game.layouts.movesAside;
    if (mayOpen && (result ? result.by !== 'referee' || !soon : question && !soon))
      this.isOver = true;
    if (!result || this.isOver) return !this.isOver;
    const reopens = result.provisional
      ? deed.kind === 'play' || (deed.kind === 'flip' && free)
      : isFirst;
    if (
      result.by !== 'referee' ||
      result.call === null ||
      !reopens ||
      deed.t < result.t - WAIT.airMs
    )
      return false;
    book.write(t, { kind: 'withdrawal', call: result.call });
    if (isFirst)
      this.decoder.weigh((tally) => [
        [{ ...tally, hands: tally.hands.map((cards) => cards || 1), guessed: true }, 1],
      ]);
    return true;
  }

  /** The pause is called ahead of a card that came too late for it. */
  private reviewLate(deed: Deed, t: number): void {
    const { stories } = this.decoder;
    const seats = this.book.sheet.cardsLeft.map((_, seat) =>
      chanceOf(
        stories,
        (story) => emptySeat(story) === seat && !isOut(story.tally, seat) && seat !== deed.seat,
      ),
    );
    if (seats.reduce((sum, chance) => sum + chance) >= NEEDED.most)
      this.endings.callPause(stories, seats, t);
  }

  /** The centre piles have gone. Returns whether that is to make new side piles of them. */
  private renewPiles(
    stories: readonly Story[],
    type: 'reshuffle' | 'turn-over',
    t: number,
  ): boolean {
    const { book } = this;
    const isDue = (story: Story) => !wentOut(story) && book.afterStall(story.tally) === type;
    if (
      book.sheet.result ||
      book.sheet.piles.flat().length === 0 ||
      chanceOf(stories, isDue) <= 0.5
    )
      return false;
    book.write(t, { kind: 'table', type });
    this.rebind();
    return true;
  }

  /** The players have stopped for good, which settles what a quiet could not. */
  private gathered(t: number): void {
    const { book, endings } = this;
    if (book.sheet.piles.flat().length === 0) return;
    const stories = this.afterQuiet(Infinity);
    if (this.renewPiles(stories, 'reshuffle', t) || this.renewPiles(stories, 'turn-over', t))
      return;
    endings.callWin(stories, Infinity, t);
    if (!book.sheet.question) endings.callLastStall(stories, true, t);
    if (Math.min(...book.sheet.cardsLeft) < NEAR_END) endings.askWhoWon(t);
    this.answers?.takeGathering(t);
    book.write(t, { kind: 'table', type: 'gathered' });
  }
}
