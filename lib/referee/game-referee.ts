import { areNearTwins, goesOn, type AnyCard, type AnyRules } from '../games/any-game';
import type { Glimpsed, Observation } from '../tracking/observations';
import type { Book } from './book';
import { CardCaller } from './card-caller';
import { pathOver } from './glimpses';
import { isRepeat, type FlipSense, type Landing } from './landing';
import type { Quiet } from './quiet';
import { LANDING, PROMPT, READING, WIN } from './tuning';

export type Seen<Type extends Observation['type']> = Extract<Observation<AnyCard>, { type: Type }>;
export type StackNews = Seen<'drew' | 'draw-pile' | 'side-pile' | 'moved-aside' | 'gathered'>;
export type FlipDue = Pick<Landing, 'owedFlip' | 'sideCardsLeft'>;

/** Follows the cards of one game of either kind, from its deal to their gathering. */
export abstract class GameReferee<C extends AnyCard, Rules extends AnyRules> {
  protected cards: CardCaller;
  protected cardAt = -Infinity;
  private watchedAt = -Infinity;
  private busyAt = -Infinity;
  private foundAt = -Infinity;
  private lostAt = -Infinity;
  private quietSince = -Infinity;
  /** The piles whose top card has not been reported since the game was resumed. */
  private unchecked = new Set<number>();

  constructor(
    readonly book: Book<C, Rules>,
    private readonly flips: FlipSense,
  ) {
    this.cards = this.freshCaller();
  }

  /** Whether this landing is the first of another game. `resumed`: the table was found again after a result. */
  abstract startsNextGame(seen: Seen<'landed'>, resumed: boolean): boolean;

  protected abstract notice(seen: StackNews): void;

  /** Which of the cards glimpsed before this landing really lie between it and `top`. */
  protected abstract laidBeneath(seen: Seen<'landed'>, top: AnyCard | null): Glimpsed<AnyCard>[];

  protected beforeLanding?(seen: Seen<'landed'>): void;

  protected sighted?(landing: Landing): void;

  protected beforeCall?(now: number): void;

  /** Called just before a landing is taken off its pile, which then `shows` this card. */
  protected leaving?(landing: Landing, now: number, shows?: AnyCard): void;

  protected abstract flipDue(pile: number): FlipDue;

  /** Called on each frame in which every card has its call. */
  protected abstract listen(now: number, quiet: Quiet): void;

  /** The tracker has found the table afresh, and numbers its landings from the start. */
  resume(t: number): void {
    const { piles, lost } = this.book.sheet;
    this.forgetLandings();
    this.unchecked = new Set(piles.flatMap((cards, pile) => (cards.length > 0 ? pile : [])));
    this.cardAt = this.quietSince = t;
    if (lost) this.book.write(t, { kind: 'table', type: 'found' });
  }

  observe(seen: Exclude<Observation<AnyCard>, { type: 'dealt' }>, stallMs: number): void {
    const { book } = this;
    if ('pile' in seen && !(seen.pile in book.sheet.piles)) return;
    if ('seat' in seen && !(seen.seat in book.sheet.cardsLeft)) return;
    switch (seen.type) {
      case 'landed':
        return this.landed(seen);
      case 'settled':
        return this.settled(seen);
      case 'removed':
        return this.removed(seen);
      case 'watching':
        return this.watching(seen, stallMs);
      case 'lost':
        if (!book.sheet.lost) this.lostAt = seen.t;
        if (book.sheet.lost === seen.cause) return;
        return void book.write(seen.t, { kind: 'table', type: 'lost', cause: seen.cause });
      case 'found':
        this.foundAt = this.quietSince = seen.t;
        if (book.sheet.lost) book.write(seen.t, { kind: 'table', type: 'found' });
        return;
      default:
        return this.notice(seen);
    }
  }

  protected forgetLandings(): void {
    this.cards = this.freshCaller();
  }

  protected review(now: number): void {
    this.cards.review(now);
  }

  private freshCaller(): CardCaller {
    return new CardCaller(this.book, this.flips, (now) => this.beforeCall?.(now));
  }

  private landed(seen: Seen<'landed'>): void {
    const { t, pile } = seen;
    this.beforeLanding?.(seen);
    const { sheet } = this.book;
    const waiting = this.cards.landings.findLast(
      (one) => one.pile === pile && one.state === 'waiting',
    );
    const top = waiting ? waiting.sighting.card : sheet.tops[pile];
    const beneath = this.unchecked.has(pile) ? [] : this.laidBeneath(seen, top);
    for (const glimpsed of beneath) this.add({ ...glimpsed, type: 'landed', t, pile }, true);
    this.add(seen, false, beneath);
    if (!sheet.result) this.review(t);
  }

  private add(seen: Seen<'landed'>, settled: boolean, over: Glimpsed<AnyCard>[] = []): void {
    const sighting = { ...seen, ...pathOver(seen, over) };
    const { t, id, pile, touchedAt } = sighting;
    const { sheet } = this.book;
    const outOfSight =
      this.unchecked.delete(pile) ||
      sighting.visits === 0 ||
      touchedAt <= this.foundAt + LANDING.afterFoundMs;
    // Time in which the table was not seen is not known to have been quiet.
    const quietUntil = outOfSight && this.lostAt > this.cardAt ? this.lostAt : touchedAt;
    const landing: Landing = {
      id,
      pile,
      touchedAt,
      landedAt: t,
      sighting,
      over,
      settled,
      state: sheet.result ? 'aside' : 'waiting',
      call: null,
      final: false,
      outOfSight,
      quietMs: quietUntil - this.cardAt,
      prompted: sheet.latest?.type === 'stall',
      ...this.flipDue(pile),
      flipWeight: null,
    };
    this.cards.landings.push(landing);
    this.sighted?.(landing);
    this.cardAt = Math.max(this.cardAt, touchedAt);
    this.quietSince = Math.max(this.quietSince, touchedAt);
  }

  private settled(sighting: Seen<'settled'>): void {
    const { t, id } = sighting;
    const landing = this.cards.landings.findLast((landing) => landing.id === id);
    if (!landing) return;
    // A card that was buried before a second look keeps its first reading, but is never sure.
    const first = landing.sighting;
    const { card, suitConfidence, alternatives } = sighting.card ? sighting : first;
    const rankConfidence = sighting.card
      ? sighting.rankConfidence
      : Math.min(first.rankConfidence, READING.fair);
    landing.sighting = {
      ...sighting,
      ...pathOver(sighting, landing.over),
      card,
      rankConfidence,
      suitConfidence,
      alternatives,
    };
    landing.settled = true;
    const { result } = this.book.sheet;
    if (result && !(landing.state === 'aside' && this.reopens(landing))) return;
    if (result && result.call !== null)
      this.book.write(t, { kind: 'withdrawal', call: result.call });
    this.takeUpAside();
    this.review(t);
  }

  private removed({ t, id, shows }: Seen<'removed'>): void {
    const landing = this.cards.landings.findLast((landing) => landing.id === id);
    if (!landing) return;
    // A glimpse that made no sense beneath an innocent card was a misreading, and this is a new play.
    const type = this.book.line(landing.call)?.call.type;
    const couldShow = ({ buried, card }: Glimpsed<AnyCard>): boolean =>
      !buried || areNearTwins(card, shows ?? null);
    const innocent = (type === 'play' || type === 'flip') && !landing.over.some(couldShow);
    if (innocent && goesOn(shows, landing.sighting.card, this.book.rules)) return;
    if (this.book.sheet.result) landing.state = 'void';
    else {
      this.leaving?.(landing, t, shows);
      this.cards.remove(landing, t);
    }
    this.cardAt = this.quietSince = t;
  }

  private watching({ t, busy }: Seen<'watching'>, stallMs: number): void {
    if (t - this.watchedAt > PROMPT.frameGapMs) this.quietSince = t;
    this.watchedAt = t;
    if (busy) this.busyAt = t;
    const { result, lost } = this.book.sheet;
    if (result || lost) return;
    this.takeUpAside();
    if (this.cards.due(t)) this.review(t);
    if (this.cards.undecided(t)) return;
    this.listen(t, { since: this.quietSince, busyAt: this.busyAt, stallMs });
  }

  private takeUpAside(): void {
    for (const landing of this.cards.landings) {
      if (landing.state === 'aside') landing.state = 'waiting';
    }
  }

  /** Only a new card, clearly read and properly played, shows that the game is still on. */
  protected reopens(landing: Landing): boolean {
    const { sheet, rules } = this.book;
    const { card, rankConfidence, seats, fromSidePile } = landing.sighting;
    const { result } = sheet;
    if (result?.by !== 'referee' || result.reason === 'dead-heat') return false;
    if (rankConfidence < READING.fair || isRepeat(landing, sheet)) return false;
    const earlier = this.cards.landings
      .slice(0, this.cards.landings.indexOf(landing))
      .findLast(({ state, pile }) => state === 'aside' && pile === landing.pile);
    const legal = goesOn(card, earlier?.sighting.card ?? sheet.tops[landing.pile], rules);
    if (result.reason !== 'out') return legal || fromSidePile >= WIN.reopenFlip;
    return legal && rankConfidence >= READING.sure && seats[result.seat] >= WIN.reopenSeat;
  }
}
