import { areNearTwins, goesOn, type AnyCard } from '../../games/any-game';
import type { HexalCard } from '../../games/hexal/cards';
import type { HexalRules } from '../../games/hexal/house-rules';
import type { Glimpsed } from '../../tracking/observations';
import type { Book } from '../book';
import { mustGoBack } from '../../log/calls';
import { valueAt } from '../curve';
import { GameReferee, type FlipDue, type Seen, type StackNews } from '../game-referee';
import { isRepeat, sameRank, type Landing } from '../landing';
import { stallIsDue, type Quiet } from '../quiet';
import { LANDING, PROMPT, WIN } from '../tuning';
import { coveredBy, lastShown } from './glimpses';
import { HandCaller } from './hand-caller';
import { PAUSE, TARGET } from './tuning';

type RoundBook = Book<HexalCard, HexalRules>;

/** Log-odds that a card which landed on the old pile is the new target. */
function targetWeight(
  book: RoundBook,
  { sighting, quietMs }: Landing,
  top: AnyCard | null,
): number {
  if (book.sheet.round?.pause) return valueAt(TARGET.inPause, quietMs);
  const misfit = sighting.card && top && !goesOn(sighting.card, top, book.rules);
  return misfit ? valueAt(TARGET.misfit, quietMs) : TARGET.match;
}

/** What a round of Hexal Speed adds to following cards: hands, pauses and new targets. */
export class HexalRound extends GameReferee<HexalCard, HexalRules> {
  private readonly hands: HandCaller;

  constructor(book: RoundBook) {
    // A card is weighed once: a pause that is called after it says nothing about it.
    super(book, {
      weight: (landing, top) =>
        landing.state === 'called' && landing.flipWeight !== null
          ? landing.flipWeight
          : targetWeight(book, landing, top),
      chances: (landings) =>
        landings.map(({ flipWeight }) =>
          flipWeight === null ? 1 : 1 / (1 + Math.exp(-flipWeight)),
        ),
      awaitsTwin: () => false,
    });
    this.hands = new HandCaller(book);
  }

  /** No layout marks a deal, so the next round begins with a target after this one's end. */
  startsNextGame({ card, touchedAt }: Seen<'landed'>, resumed: boolean): boolean {
    const { piles, tops, result } = this.book.sheet;
    if (piles[0].length > 0) return resumed && !sameRank(card, tops[0]);
    const waited = touchedAt - (this.book.cards.at(-1)?.touchedAt ?? touchedAt);
    if (result) return resumed || result.by !== 'referee' || waited > TARGET.sameRoundMs;
    return waited > TARGET.newDealMs && this.hands.outChance >= PAUSE.maybeOut;
  }

  protected notice({ type, t }: StackNews): void {
    const { book } = this;
    if (type !== 'moved-aside' || book.sheet.piles[0].length === 0) return;
    if (!book.sheet.result) {
      this.cards.review(t, this.cards.landings.at(-1));
      this.hands.listen(t, 'aside');
    }
    book.write(t, { kind: 'table', type: 'aside' });
    this.forgetLandings();
  }

  /** A card can be taken back so briskly that the one under it is only glimpsed. */
  protected override beforeLanding({ t, glimpsed = [] }: Seen<'landed'>): void {
    const [pile] = this.book.sheet.piles;
    const [under, top, landing] = [pile.at(-2), pile.at(-1), this.cards.landings.at(-1)];
    if (!under || !top || landing?.call !== top.id) return;
    if (mustGoBack(top) && lastShown(glimpsed, under.card) >= 0) this.cards.remove(landing, t);
  }

  protected laidBeneath(seen: Seen<'landed'>, top: AnyCard | null): Glimpsed<AnyCard>[] {
    const [pile] = this.book.sheet.piles;
    if (!top && pile.length > 0) return [];
    // The deck has one of each card, so a doubtful glimpse is none that the pile now holds.
    const isNew = (card: AnyCard): boolean =>
      card !== seen.card && !pile.some((lying) => lying.card === card);
    const glimpsed = seen.glimpsed?.map((glimpse) => ({
      ...glimpse,
      alternatives: glimpse.alternatives.filter(isNew),
    }));
    return coveredBy({ ...seen, glimpsed }, top ?? undefined, this.book.rules);
  }

  protected flipDue(): FlipDue {
    return { owedFlip: false, sideCardsLeft: true };
  }

  /** The pause is called with the card that empties a hand, so that the next is known to be late. */
  protected override review(now: number): void {
    const { arriving } = this;
    if (arriving.length > 0) this.hands.reconsider(now, 0, arriving);
    super.review(now);
    if (!this.cards.undecided(now)) this.hands.listen(now, 0);
  }

  /** The card that emptied a hand may only have been seen along with the late one on top of it. */
  protected override beforeCall(now: number): void {
    const { arriving } = this;
    if (arriving.length > 0) this.hands.beforeCards(now, arriving);
  }

  /** The plays that have no call yet. */
  private get arriving(): Landing[] {
    return this.cards.landings.filter(
      (landing) =>
        landing.state === 'waiting' &&
        valueAt(TARGET.inPause, landing.quietMs) < 0 &&
        !isRepeat(landing, this.book.sheet),
    );
  }

  protected override leaving(landing: Landing, now: number, shows?: AnyCard): void {
    const glimpse = this.cards.landings.find(({ id }) => id === landing.over.at(-1)?.id);
    if (glimpse && shows && areNearTwins(shows, glimpse.sighting.card))
      this.cards.rename(glimpse, shows, now);
    const onTop = landing.call === this.book.sheet.piles[0].at(-1)?.id;
    if (onTop && now - landing.landedAt > LANDING.heldMs) this.hands.beforeTakeBack(now);
  }

  protected listen(now: number, quiet: Quiet): void {
    const { book } = this;
    if (book.sheet.piles[0].length === 0) return;
    const quietMs = now - quiet.since;
    this.hands.reconsider(now, Infinity);
    const empty = this.hands.listen(now, quietMs);
    const { result, round, pendingFoul } = book.sheet;
    if (result || round?.pause || (pendingFoul && now - pendingFoul.t < PROMPT.takeBackMs)) return;
    if (!stallIsDue(book, now, quiet, quiet.stallMs + (empty > WIN.probably ? WIN.answerMs : 0)))
      return;
    book.write(now, { kind: 'call', type: 'stall', reason: 'new-target', basis: 'unknown' });
  }

  /** A new target shows that the round is still on, as a card of the winner's does. */
  protected override reopens(landing: Landing): boolean {
    const { result, piles } = this.book.sheet;
    return (result?.by === 'referee' && piles[0].length === 0) || super.reopens(landing);
  }
}
