import type { AnyCard } from '../games/any-game';
import type { Card } from '../games/cards';
import type { HouseRules } from '../games/speed/house-rules';
import type { Glimpsed } from '../tracking/observations';
import type { Book } from './book';
import { awaitsTwin, flipChances, flipWeight } from './flips';
import { GameReferee, type FlipDue, type Seen, type StackNews } from './game-referee';
import { laidBeneath } from './glimpses';
import { owesFlip, sameRank, type Landing } from './landing';
import type { Quiet } from './quiet';
import { QuietCaller } from './quiet-caller';
import { Standing } from './standing';
import { COUNT, FLIP } from './tuning';

/** What a game of Speed adds to following cards: draw piles, side piles and its endings. */
export class SpeedGame extends GameReferee<Card, HouseRules> {
  private readonly standing: Standing;
  private readonly quiet: QuietCaller;

  constructor(book: Book) {
    super(book, {
      weight: (landing, top) => flipWeight(landing, top, book.rules, this.emptiedSide(landing)),
      chances: flipChances,
      awaitsTwin,
    });
    this.standing = new Standing(book);
    this.quiet = new QuietCaller(book, this.standing);
  }

  /** Face-up cards that are found after a result are the finished game's, or a new one's. */
  startsNextGame({ card, pile }: Seen<'landed'>, resumed: boolean): boolean {
    return resumed && !sameRank(card, this.book.sheet.tops[pile]);
  }

  protected notice(seen: StackNews): void {
    const { standing } = this;
    if (seen.type === 'drew') standing.drew(seen.seat, seen.t);
    if (seen.type === 'draw-pile') standing.drawPile(seen.seat, seen.present, seen.t);
    if (seen.type === 'side-pile') standing.sidePile(seen.pile, seen.present, seen.t);
    if (seen.type === 'gathered') this.gathered(seen.t);
  }

  protected override sighted({ touchedAt, sighting }: Landing): void {
    if (sighting.unseenSeats) this.standing.cameBefore(touchedAt, sighting.unseenSeats);
  }

  protected laidBeneath(seen: Seen<'landed'>, top: AnyCard | null): Glimpsed<AnyCard>[] {
    return laidBeneath(seen, top, this.flipDue(seen.pile), this.book.rules);
  }

  protected flipDue(pile: number): FlipDue {
    const { sheet } = this.book;
    return {
      owedFlip: sheet.piles[pile].length > 0 && owesFlip(sheet, pile),
      sideCardsLeft: sheet.sideCards[pile] > 0 || this.standing.sidePilesUsedUp !== 'yes',
    };
  }

  protected listen(now: number, quiet: Quiet): void {
    this.quiet.listen(now, quiet);
  }

  /** Whether this card came just as the side pile beside it was used up. */
  private emptiedSide(landing: Landing): boolean {
    const went = this.standing.sideBareSince(landing.pile) ?? Infinity;
    const [before, after] = FLIP.emptiedMs;
    const first = this.cards.landings.find(
      ({ pile, touchedAt, state, sighting }) =>
        pile === landing.pile &&
        state !== 'void' &&
        touchedAt > went - (sighting.fromSidePile > 0.5 ? FLIP.turnedMs : before),
    );
    return first === landing && landing.touchedAt < went + after;
  }

  private gathered(t: number): void {
    const { book, standing } = this;
    if (book.sheet.piles.flat().length === 0) return;
    standing.forgetSidePiles(t - COUNT.sweptUpMs);
    if (!book.sheet.result) this.quiet.gathered(t);
    const reshuffle =
      !book.sheet.result &&
      book.rules.lastStall === 'reshuffle' &&
      standing.sidePilesUsedUp !== 'no';
    book.write(t, { kind: 'table', type: reshuffle ? 'reshuffle' : 'gathered' });
    standing.forgetSidePiles();
    this.forgetLandings();
  }
}
