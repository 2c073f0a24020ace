import { shiftBetween, type Quad } from '../vision/geometry';
import { conclude, type Reading } from '../vision/reading';
import {
  chanceOfCard,
  FAIR,
  qualityOf,
  SAME_PLACE,
  VERY_SURE,
  type Identify,
  type LyingCard,
} from './lying-card';
import { areAlike, PassingCard, UNDER_HAND, type Sight } from './passing-cards';

/** Below this chance of a second new card, rightly outlined, a sight says nothing of one. */
const MARKED = 0.7;
/** In card lengths. Most of such an outline is guessed, so it wanders. */
const SAME_BURIED = 0.17;
/** A card that was never seen on top must be read this well, or it is more likely an old one. */
const UNHERALDED = 0.6;
/** A hand on the upper card hides little more of the lower, so its sights all weigh alike. */
const COVERED = 0.2;
/** Only this many of a pile's cards can pass for a new one. Any card has a near twin deeper down. */
const SHOWING = 3;
/** So many readings of a card under a resting hand outweigh an odd one. */
const AGREED = { sights: 6, share: 0.75 };

export type Placed<C> = Pick<LyingCard<C>, 'card' | 'outline'>;

/** A card that was seen lying under the next one, and so was surely laid. */
export class BuriedCard<C> extends PassingCard<C> {
  /** With no sights `onTop`, it came hidden under the card that was first seen at `coveredAt`. */
  constructor(
    readonly onTop: Sight<C>[],
    under: Sight<C>[],
    identify: Identify<C>,
    private readonly coveredAt: number,
  ) {
    super([...onTop, ...under], identify, UNDER_HAND.hexal);
  }

  override get from(): number {
    return this.onTop[0]?.t ?? this.coveredAt - 1;
  }

  override get sightsOfGrip(): Sight<C>[] {
    return this.onTop.length > 0 ? this.onTop : this.sights;
  }

  override get isDisputed(): boolean {
    const agreed = this.sights.filter(({ reading }) => reading.card === this.card).length;
    const outvoted = agreed >= AGREED.sights && agreed >= AGREED.share * this.sights.length;
    return !this.wasPlain && !outvoted && super.isDisputed;
  }

  override get until(): number {
    return this.onTop.at(-1)?.t ?? this.from;
  }
}

export const buriedIn = ({ beneath }: Reading<unknown>): Reading<unknown>['beneath'] =>
  beneath && beneath.marked * beneath.framing >= MARKED ? beneath : undefined;

/** The sight as one of the lower card. The hand stays the upper one's, which is right for two at once. */
function lowerIn<C>(sight: Sight<C>, identify: Identify<C>): Sight<C> | null {
  const beneath = buriedIn(sight.reading);
  if (!beneath) return null;
  const hand = { ...sight.reading.hand, cover: COVERED };
  const { outline, evidence, framing } = beneath;
  const reading = conclude({ outline, evidence, framing, hand, look: null }, identify);
  return { ...sight, reading: { ...reading, outline }, upper: sight.reading.likely[0] };
}

/** The sights of each lower card. It lies still, so its place says more than what shows of its face. */
function byPlace<C>(sights: readonly Sight<C>[]): Sight<C>[][] {
  const cards: Sight<C>[][] = [];
  for (const sight of sights) {
    const isSame = ({ reading, upper }: Sight<C>): boolean => {
      const shift = shiftBetween(reading.outline, sight.reading.outline);
      const unsure = Math.min(reading.rankConfidence, sight.reading.rankConfidence) < FAIR;
      if (reading.likely[0] === sight.reading.likely[0]) return true;
      if (!areAlike(reading, sight.reading)) return false;
      // Two cards in one hand move together.
      return unsure ? upper === sight.upper || shift < SAME_BURIED : shift < SAME_PLACE;
    };
    const same = cards.findLast((card) => card.some(isSame));
    if (same) same.push(sight);
    else cards.push([sight]);
  }
  return cards;
}

const liesAt = <C>({ sights }: PassingCard<C>, place: Quad, within = SAME_BURIED): boolean =>
  2 * sights.filter(({ reading }) => shiftBetween(place, reading.outline) < within).length >=
  sights.length;

/** Whether a card that was not read well could be this one. */
const mayBe = <C>({ identity, clarity }: PassingCard<C>, card: C): boolean =>
  clarity < FAIR && identity.likely.includes(card);

/** However well the `lower` card seems to read, the value that is covered is a guess. */
const isRightAt = <C>(lower: PassingCard<C>, { card, outline }: Placed<C>): boolean =>
  liesAt(lower, outline, SAME_PLACE) && lower.identity.likely.includes(card);

/** Only a corner of the `lower` card may show, and a hand may have hidden much of the `passing` one. */
function areOne<C>(lower: PassingCard<C>, passing: PassingCard<C>): boolean {
  if (lower.card === passing.card || isRightAt(lower, passing)) return true;
  const there = passing.sights.slice(-3).some(({ reading }) => liesAt(lower, reading.outline));
  return there && (mayBe(lower, passing.card) || mayBe(passing, lower.card));
}

function isOld<C>(lower: PassingCard<C>, pile: readonly Placed<C>[]): boolean {
  const sure = lower.sights.filter(({ reading }) => reading.rankConfidence > FAIR);
  // The old top card shows until the new one has slid over it, and can be taken for a sight of that one.
  const wasReadAs = (card: C): boolean =>
    sure.filter(({ reading }) => reading.likely[0] === card).length >
    (1 - AGREED.share) * sure.length;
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

/** Only one card is right under another, so one that is read there plainly shows a doubtful one wrong. */
function isOutread<C>(lower: PassingCard<C>, everyLower: readonly Sight<C>[]): boolean {
  const isRival = ({ t, upper, reading }: Sight<C>): boolean =>
    t > lower.from &&
    qualityOf(reading) > VERY_SURE &&
    lower.sights.every((sight) => sight.upper === upper);
  return lower.clarity < FAIR && everyLower.some(isRival);
}

/** The `passing` cards, with what these sights of the pile show lying under each. */
export function withBuried<C>(
  passing: readonly PassingCard<C>[],
  sights: readonly Sight<C>[],
  pile: readonly Placed<C>[],
  identify: Identify<C>,
): PassingCard<C>[] {
  const cards = [...passing];
  const everyLower = sights.flatMap((sight) => lowerIn(sight, identify) ?? []);
  for (const under of byPlace(everyLower)) {
    const lower = new PassingCard(under, identify);
    const place = cards.findLastIndex((one) => one.from < lower.until && areOne(lower, one));
    const seen = cards[place];
    if (seen instanceof BuriedCard) continue;
    if (seen) cards[place] = new BuriedCard(seen.sights, under, identify, lower.from);
    else if (
      Math.max(lower.clarity, chanceOfCard(lower.identity)) > UNHERALDED &&
      !isOld(lower, pile) &&
      !isOutread(lower, everyLower) &&
      !isMovedTop(lower, pile.at(-1), sights) &&
      !passing.some((one) => one.card === lower.card || showedLater(lower, one))
    ) {
      const clearest = under.reduce((a, b) =>
        b.reading.rankConfidence > a.reading.rankConfidence ? b : a,
      );
      const upper = passing.find(({ until }) => until >= clearest.t);
      cards.push(new BuriedCard([], under, identify, upper?.from ?? lower.from));
    }
  }
  return cards.sort((a, b) => a.from - b.from);
}
