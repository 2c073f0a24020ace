import { shiftBetween, type Quad } from '../vision/geometry';
import type { Reading } from '../vision/reading';
import { chanceOfCard, FAIR, qualityOf, SAME_PLACE, VERY_SURE, type LyingCard } from './lying-card';
import type { PassingCard, Sight } from './passing-cards';

/** In card lengths. Most of a lower card's outline is guessed, so it wanders. */
export const SAME_BURIED = 0.17;
/** A card that was never seen on top must be read this well, or it is more likely an old one. */
const UNHERALDED = { alone: 0.6, borneOut: 0.3 };
/** Where no other card lies, a poor reading is borne out by so many like it, or by so plain a mark. */
const [OFTEN, PLAINLY_MARKED] = [3, 0.97];
/** Only this many of a pile's cards can pass for a new one. Any card has a near twin deeper down. */
const SHOWING = 3;
/** Up to this share of a card's sights may be of another. */
const STRAY_SHARE = 0.25;

export type Placed<C> = Pick<LyingCard<C>, 'card' | 'outline'>;

/** What has been seen on a pile since its top card. */
export interface SinceTop<C> {
  pile: readonly Placed<C>[];
  passing: readonly PassingCard<C>[];
  sights: readonly Sight<C>[];
  /** Those of whatever showed from under the top card, however poorly it was outlined. */
  beneath: readonly Sight<C>[];
}

/** The chance of a second new card, rightly outlined. */
export const markOf = ({ beneath }: Reading<unknown>): number =>
  beneath ? beneath.marked * beneath.framing : 0;

export const liesAt = <C>({ sights }: PassingCard<C>, place: Quad, within = SAME_BURIED): boolean =>
  2 * sights.filter(({ reading }) => shiftBetween(place, reading.outline) < within).length >=
  sights.length;

/** Whether a card that was not read well could be this one. */
const mayBe = <C>({ identity, clarity }: PassingCard<C>, card: C): boolean =>
  clarity < FAIR && identity.likely.includes(card);

/** However well the `lower` card seems to read, the value that is covered is a guess. */
const isRightAt = <C>(lower: PassingCard<C>, { card, outline }: Placed<C>): boolean =>
  liesAt(lower, outline, SAME_PLACE) && lower.identity.likely.includes(card);

/** Only a corner of the `lower` card may show, and a hand may have hidden much of the `passing` one. */
export function areOne<C>(lower: PassingCard<C>, passing: PassingCard<C>): boolean {
  if (lower.card === passing.card || isRightAt(lower, passing)) return true;
  const isWithin = (shift: number): boolean =>
    passing.sights.slice(-3).some(({ reading }) => liesAt(lower, reading.outline, shift));
  // A hand that spoils a card's reading spoils its outline too.
  if (mayBe(passing, lower.card)) return isWithin(2 * SAME_BURIED);
  return mayBe(lower, passing.card) && isWithin(SAME_BURIED);
}

function isOld<C>(lower: PassingCard<C>, pile: readonly Placed<C>[]): boolean {
  const sure = lower.sights.filter(({ reading }) => reading.rankConfidence > FAIR);
  // The old top card shows until the new one has slid over it, and can be taken for a sight of that one.
  const wasReadAs = (card: C): boolean =>
    sure.filter(({ reading }) => reading.likely[0] === card).length > STRAY_SHARE * sure.length;
  const couldBe = (lying: Placed<C>): boolean =>
    wasReadAs(lying.card) ||
    isRightAt(lower, lying) ||
    (liesAt(lower, lying.outline) && mayBe(lower, lying.card));
  return pile.some(({ card }) => card === lower.card) || pile.slice(-SHOWING).some(couldBe);
}

/** A card that is only held over the pile leaves the `lower` one to be read on top. */
const showedLater = <C>(lower: PassingCard<C>, passing: PassingCard<C>): boolean =>
  passing.from > lower.until && isRightAt(lower, passing);

/** A hand that squares the pile up moves its `top` card, which then looks new. */
function isMovedTop<C>(
  lower: PassingCard<C>,
  top: Placed<C> | undefined,
  sights: readonly Sight<C>[],
): boolean {
  if (!top || !lower.identity.likely.includes(top.card)) return false;
  const place = sights.findLast(({ reading }) => reading.likely[0] === top.card)?.reading.outline;
  return !!place && shiftBetween(top.outline, place) > SAME_PLACE && liesAt(lower, place);
}

/** Only one card is right under another, so one that is then read there plainly shows a doubtful one wrong. */
function isOutread<C>(lower: PassingCard<C>, { beneath, passing }: SinceTop<C>): boolean {
  const isRival = ({ t, reading }: Sight<C>): boolean =>
    t > lower.from &&
    qualityOf(reading) > VERY_SURE &&
    !passing.some(({ card, until }) => card === reading.likely[0] && until >= lower.from);
  return lower.clarity < VERY_SURE && beneath.some(isRival);
}

/** Whether a `lower` card that was never seen on top is a new one, and no other misread. */
export function cameHidden<C>(lower: PassingCard<C>, seen: SinceTop<C>): boolean {
  const { pile, passing, sights, beneath } = seen;
  const named = beneath.filter(({ reading }) => reading.likely[0] === lower.card);
  const often = Math.max(named.length, lower.sights.length) >= OFTEN;
  const plainlyMarked = sights.some(
    ({ t, reading }) => markOf(reading) > PLAINLY_MARKED && lower.sights.some((own) => own.t === t),
  );
  const known = [...pile.slice(-SHOWING), ...passing.filter(({ until }) => until < lower.from)];
  const apart = !known.some(({ outline }) => liesAt(lower, outline, SAME_PLACE));
  const needed = (often || plainlyMarked) && apart ? UNHERALDED.borneOut : UNHERALDED.alone;
  return (
    Math.max(lower.clarity, chanceOfCard(lower.identity)) > needed &&
    !isOld(lower, pile) &&
    (plainlyMarked || !isOutread(lower, seen)) &&
    !isMovedTop(lower, pile.at(-1), sights) &&
    !passing.some((one) => one.card === lower.card || showedLater(lower, one))
  );
}
