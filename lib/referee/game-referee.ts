import { fits } from '../games/speed/legality';
import type { Observation } from '../tracking/observations';
import type { Book } from './book';
import { CardCaller } from './card-caller';
import { isRepeat, owesFlip, type Landing } from './landing';
import { QuietCaller } from './quiet-caller';
import { Standing } from './standing';
import { LANDING, PROMPT, READING, WIN } from './tuning';

type Seen<Type extends Observation['type']> = Extract<Observation, { type: Type }>;

/** Follows one game, from its deal to the gathering of its cards. */
export class GameReferee {
  private readonly standing: Standing;
  private readonly quiet: QuietCaller;
  private cards: CardCaller;
  private cardAt = -Infinity;
  private watchedAt = -Infinity;
  private busyAt = -Infinity;
  private foundAt = -Infinity;
  private lostAt = -Infinity;
  private quietSince = -Infinity;
  /** The piles whose top card has not been reported since the game was resumed. */
  private unchecked = new Set<number>();

  constructor(readonly book: Book) {
    this.standing = new Standing(book);
    this.quiet = new QuietCaller(book, this.standing);
    this.cards = new CardCaller(book);
  }

  /** The tracker has found the table afresh, and numbers its landings from the start. */
  resume(t: number): void {
    const { piles, lost } = this.book.sheet;
    this.cards = new CardCaller(this.book);
    this.unchecked = new Set(piles.flatMap((cards, pile) => (cards.length > 0 ? pile : [])));
    this.cardAt = this.quietSince = t;
    if (lost) this.book.write(t, { kind: 'table', type: 'found' });
  }

  observe(seen: Exclude<Observation, { type: 'dealt' }>, stallMs: number): void {
    const { book, standing } = this;
    if ('pile' in seen && !(seen.pile in book.sheet.piles)) return;
    if ('seat' in seen && !(seen.seat in book.sheet.cardsLeft)) return;
    switch (seen.type) {
      case 'landed':
        return this.landed(seen);
      case 'settled':
        return this.settled(seen);
      case 'removed':
        return this.removed(seen);
      case 'drew':
        return standing.drew(seen.seat, seen.t);
      case 'draw-pile':
        return standing.drawPile(seen.seat, seen.present, seen.t);
      case 'side-pile':
        return standing.sidePile(seen.pile, seen.present);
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
      case 'gathered':
        return this.gathered(seen.t);
    }
  }

  private landed(sighting: Seen<'landed'>): void {
    const { t, id, pile, touchedAt } = sighting;
    const { sheet } = this.book;
    const outOfSight =
      this.unchecked.delete(pile) ||
      sighting.visits === 0 ||
      touchedAt <= this.foundAt + LANDING.afterFoundMs;
    // Time in which the table was not seen is not known to have been quiet.
    const quietUntil = outOfSight && this.lostAt > this.cardAt ? this.lostAt : touchedAt;
    this.cards.landings.push({
      id,
      pile,
      touchedAt,
      landedAt: t,
      sighting,
      settled: false,
      state: sheet.result ? 'aside' : 'waiting',
      call: null,
      final: false,
      outOfSight,
      quietMs: quietUntil - this.cardAt,
      prompted: sheet.latest?.type === 'stall',
      owedFlip: sheet.piles[pile].length > 0 && owesFlip(sheet, pile),
      sideCardsLeft: sheet.sideCards[pile] > 0 || this.standing.sidePilesUsedUp !== 'yes',
      flipWeight: null,
    });
    this.cardAt = Math.max(this.cardAt, touchedAt);
    this.quietSince = Math.max(this.quietSince, touchedAt);
    if (!sheet.result) this.cards.review(t);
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
    landing.sighting = { ...sighting, card, rankConfidence, suitConfidence, alternatives };
    landing.settled = true;
    const { result } = this.book.sheet;
    if (result && !(landing.state === 'aside' && this.reopens(landing))) return;
    if (result && result.call !== null)
      this.book.write(t, { kind: 'withdrawal', call: result.call });
    this.takeUpAside();
    this.cards.review(t);
  }

  private removed({ t, id }: Seen<'removed'>): void {
    const landing = this.cards.landings.findLast((landing) => landing.id === id);
    if (!landing) return;
    if (this.book.sheet.result) landing.state = 'void';
    else this.cards.remove(landing, t);
    this.cardAt = this.quietSince = t;
  }

  private watching({ t, busy }: Seen<'watching'>, stallMs: number): void {
    if (t - this.watchedAt > PROMPT.frameGapMs) this.quietSince = t;
    this.watchedAt = t;
    if (busy) this.busyAt = t;
    const { result, lost } = this.book.sheet;
    if (result || lost) return;
    this.takeUpAside();
    if (this.cards.due(t)) this.cards.review(t);
    if (this.cards.undecided(t)) return;
    this.quiet.listen(t, { since: this.quietSince, busyAt: this.busyAt, stallMs });
  }

  private gathered(t: number): void {
    const { book, standing } = this;
    if (book.sheet.piles.flat().length === 0) return;
    if (!book.sheet.result) this.quiet.gathered(t);
    const reshuffle =
      !book.sheet.result &&
      book.rules.lastStall === 'reshuffle' &&
      standing.sidePilesUsedUp !== 'no';
    book.write(t, { kind: 'table', type: reshuffle ? 'reshuffle' : 'gathered' });
    standing.forgetSidePiles();
    this.cards = new CardCaller(book);
  }

  private takeUpAside(): void {
    for (const landing of this.cards.landings) {
      if (landing.state === 'aside') landing.state = 'waiting';
    }
  }

  /** Only a new card, clearly read and properly played, shows that the game is still on. */
  private reopens(landing: Landing): boolean {
    const { sheet, rules } = this.book;
    const { card, rankConfidence, seats, fromSidePile } = landing.sighting;
    const { result } = sheet;
    if (result?.by !== 'referee' || result.reason === 'dead-heat') return false;
    if (rankConfidence < READING.fair || isRepeat(landing, sheet)) return false;
    const earlier = this.cards.landings
      .slice(0, this.cards.landings.indexOf(landing))
      .findLast(({ state, pile }) => state === 'aside' && pile === landing.pile);
    const legal = fits(card, earlier?.sighting.card ?? sheet.tops[landing.pile], rules);
    if (result.reason !== 'out') return legal || fromSidePile >= WIN.reopenFlip;
    return legal && rankConfidence >= READING.sure && seats[result.seat] >= WIN.reopenSeat;
  }
}
