import type { HexalCard } from '../games/hexal/cards';
import { shiftBetween } from '../vision/geometry';
import { valueChances, valuesOf } from '../vision/hexal/evidence';
import { SAME_PLACE } from './lying-card';
import type { Sight } from './passing-cards';

type HexalSight = Sight<HexalCard>;
/** For each attribute, what it costs in log odds to take a sight for each of the six values. */
type Costs = number[][];

/** What the sights must gain, in log odds, by being one more card's. */
const ANOTHER_CARD = 3.5;
/** A new card is seldom just where the last one was a moment before. */
const UNMOVED = { shift: 0.05, cost: 3 };
const UNWATCHED_MS = 120;
/** A value is misread this often, however sure the reader is, and more so under a hand. */
const SLIP = { free: 0.004, covered: 0.15 };
/** Sights of a hand that rests repeat one another's mistakes, so n of them count as n to this power. */
const REPEATED = 0.3;
const SAME_COVER = 0.1;

const isRepeat = ({ reading: a }: HexalSight, { reading: b }: HexalSight): boolean =>
  Math.abs(a.hand.cover - b.hand.cover) < SAME_COVER &&
  shiftBetween(a.outline, b.outline) < SAME_PLACE;

function costsOf(sight: HexalSight, all: readonly HexalSight[]): Costs {
  const { evidence, framing, hand } = sight.reading;
  const trust = framing * (1 - SLIP.free - SLIP.covered * hand.cover);
  const weight = all.filter((other) => isRepeat(sight, other)).length ** (REPEATED - 1);
  return valueChances(evidence).map((chances) =>
    chances.map((chance) => -weight * Math.log(trust * chance + (1 - trust) / chances.length)),
  );
}

function changeCost(before: HexalSight | undefined, { t, reading }: HexalSight): number {
  if (!before || t - before.t > UNWATCHED_MS) return ANOTHER_CARD;
  const unmoved = shiftBetween(before.reading.outline, reading.outline) < UNMOVED.shift;
  return ANOTHER_CARD + (unmoved ? UNMOVED.cost : 0);
}

const added = (a: Costs, b: Costs): Costs =>
  a.map((values, attribute) => values.map((cost, value) => cost + b[attribute][value]));

const asAnyCard = (costs: Costs): number =>
  costs.reduce((sum, values) => sum + Math.min(...values), 0);

const asCard = (costs: Costs, card: HexalCard): number =>
  valuesOf(card).reduce((sum, value, attribute) => sum + costs[attribute][value], 0);

/**
 * Splits the sights of a pile into the fewest cards that explain them. A hand that hides a card's
 * shape seldom hides its colour, so each value is weighed alone. Doubtful sights of the `top` card,
 * with which they begin, are left out.
 */
export function hexalRuns(sights: readonly HexalSight[], top?: HexalCard): HexalSight[][] {
  const costs = sights.map((sight) => costsOf(sight, sights));
  const best = [{ cost: 0, runs: [] as HexalSight[][] }];
  for (let end = 1; end <= sights.length; end++) {
    let run = costs[end - 1];
    best[end] = { cost: Infinity, runs: [] };
    for (let start = end - 1; start >= 0; start--) {
      if (start < end - 1) run = added(run, costs[start]);
      const cost = best[start].cost + asAnyCard(run) + changeCost(sights[start - 1], sights[start]);
      if (cost < best[end].cost)
        best[end] = { cost, runs: [...best[start].runs, sights.slice(start, end)] };
    }
    if (top && asCard(run, top) < best[end].cost) best[end] = { cost: asCard(run, top), runs: [] };
  }
  return best[sights.length].runs;
}
