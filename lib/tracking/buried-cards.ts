import { shiftBetween } from '../vision/geometry';
import { conclude, type Reading } from '../vision/reading';
import { fromOtherSides } from './grips';
import { areOne, cameHidden, liesAt, markOf, SAME_BURIED, type Placed } from './lower-cards';
import { FAIR, qualityOf, SAME_PLACE, type Identify } from './lying-card';
import { areAlike, PassingCard, UNDER_HAND, type Sight } from './passing-cards';

/** With a fainter mark than this, a sight says nothing of a second new card. */
const MARKED = 0.7;
/** A hand on the upper card hides little more of the lower, so its sights all weigh alike. */
const COVERED = 0.2;
/** A hand hides the card that it lays for this long at most, and makes a reading of it this poor. */
const [HIDDEN_MS, UNREAD] = [600, 0.5];
/** So many readings of a card under a resting hand outweigh an odd one. */
const AGREED = { sights: 6, share: 0.75 };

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

export const buriedIn = (reading: Reading<unknown>): Reading<unknown>['beneath'] =>
  markOf(reading) >= MARKED ? reading.beneath : undefined;

/** The sight as one of the lower card. The hand stays the upper one's, which is right for two at once. */
function lowerIn<C>(sight: Sight<C>, identify: Identify<C>): Sight<C> | null {
  const { beneath } = sight.reading;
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

/** The sights in which another hand than the `upper` card's hid the `lower` one too well for a reading. */
function inOtherHand<C>(
  lower: PassingCard<C>,
  upper: PassingCard<C>,
  sights: readonly Sight<C>[],
): Sight<C>[] {
  const there = sights.filter(
    ({ t, reading }) =>
      t < upper.from &&
      t > upper.from - HIDDEN_MS &&
      qualityOf(reading) < UNREAD &&
      liesAt(lower, reading.outline),
  );
  return there.length > 1 && fromOtherSides(there, upper.sights) ? there : [];
}

const supportOf = <C>({ sights }: PassingCard<C>): number =>
  sights.reduce((sum, { reading }) => sum + qualityOf(reading), 0);

/** The `passing` cards, with what these sights of the pile show lying under each. */
export function withBuried<C>(
  passing: readonly PassingCard<C>[],
  sights: readonly Sight<C>[],
  pile: readonly Placed<C>[],
  identify: Identify<C>,
): PassingCard<C>[] {
  const cards = [...passing];
  const lowerSights = (some: readonly Sight<C>[]): Sight<C>[] =>
    some.flatMap((sight) => lowerIn(sight, identify) ?? []);
  const sinceTop = { pile, passing, sights, beneath: lowerSights(sights) };
  for (const under of byPlace(lowerSights(sights.filter(({ reading }) => buriedIn(reading))))) {
    const lower = new PassingCard(under, identify);
    const place = cards.findLastIndex((one) => one.from < lower.until && areOne(lower, one));
    const seen = cards[place];
    if (seen instanceof BuriedCard) continue;
    if (seen) cards[place] = new BuriedCard(seen.sights, under, identify, lower.from);
    else if (cameHidden(lower, sinceTop)) {
      const best = Math.max(...under.map(({ reading }) => reading.rankConfidence));
      const clear = under.find(({ reading }) => reading.rankConfidence >= FAIR * best)!;
      const upper = passing.find(({ until }) => until >= clear.t);
      cards.push(
        new BuriedCard(
          upper ? inOtherHand(lower, upper, sights) : [],
          under,
          identify,
          upper?.from ?? lower.from,
        ),
      );
    }
  }
  // Two that seem hidden under the same card are one, read in two ways.
  return cards
    .sort((a, b) => a.from - b.from || supportOf(b) - supportOf(a))
    .filter((card, i, all) => card.from !== all[i - 1]?.from);
}
