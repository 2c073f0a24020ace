import type { HexalRules } from '../../games/hexal/house-rules';
import { mustGoBack, type CardCall } from '../../log/calls';
import { valueAt } from '../curve';
import {
  afterCard,
  afterLull,
  afterPlayAt,
  afterTarget,
  asEmptied,
  type Holdings,
  type Sequel,
} from './holdings';
import { pauseOf, type Leg } from '../../log/hexal/round-sheet';
import { HAND } from './tuning';

/** One thing that was seen, and what it does to each way that the table may stand. */
export interface Step {
  sequelsOf: (holdings: Holdings) => Sequel[];
  /** The card whose seat this step decides. */
  card?: CardCall<unknown>;
}

/** A card that has landed and has no call yet. */
export interface Arriving {
  touchedAt: number;
  sighting: { seats: readonly number[] };
}

export const lastCardOf = ({ laid }: Leg<unknown>): CardCall<unknown> | null =>
  laid.findLast(({ call }) => !mustGoBack(call))?.call ?? null;

function unseenBeneath({ reason, evidence }: CardCall<unknown>): number[] {
  const { misfit, match, outOfSight } = HAND.unseen;
  if (evidence.outOfSight) return [outOfSight, outOfSight];
  return reason === 'unseen-card' ? [misfit] : evidence.unseen > 0 ? [match] : [];
}

/** A card that matches nothing may have come with another, which it hid. */
const mayBeSecond = ({ reason }: CardCall<unknown>): boolean =>
  reason === 'no-match' || reason === 'unsure-card';

function seatChances({ evidence }: CardCall<unknown>, corrected: boolean): number[] {
  const { seats, flipChance, confidence } = evidence;
  const real = corrected ? 1 : (1 - flipChance) * (1 - valueAt(HAND.phantom, confidence));
  return floored(seats, real);
}

/** No seat is ever ruled out altogether. The chances sum to `real`. */
function floored(seats: readonly number[], real: number): number[] {
  const weights = seats.map((chance) => Math.max(HAND.seatFloor, chance));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => (real * weight) / total);
}

const playAt = (t: number, rules: HexalRules): Step => ({
  sequelsOf: (holdings) => afterPlayAt(holdings, t, rules),
});

export function arrivingSteps({ touchedAt, sighting }: Arriving, rules: HexalRules): Step[] {
  const seats = floored(sighting.seats, 1);
  return [playAt(touchedAt, rules), { sequelsOf: (holdings) => afterCard(holdings, seats, null) }];
}

/** The steps of one card on a target. */
export function cardSteps(line: Leg<unknown>['cards'][number], rules: HexalRules): Step[] {
  const { call: card, takenBack, corrected } = line;
  if (takenBack) {
    if (card.type !== 'play' && card.reason !== 'too-late') return [];
    // A card that matches goes back for little else than being late.
    const late = (holdings: Holdings): Sequel[] => afterLull(holdings, HAND.takenBack, null);
    return [{ sequelsOf: late }];
  }
  const unseen = unseenBeneath(card).map((chance): Step => {
    const anyone = Array<number>(rules.players).fill(chance / rules.players);
    return { sequelsOf: (holdings) => afterCard(holdings, anyone, card) };
  });
  const [seats, last] = [seatChances(card, corrected), mustGoBack(card) ? null : card];
  if (unseen.length === 0 && !corrected && mayBeSecond(card)) {
    const own = floored(seats, HAND.unseen.inOneTrip);
    unseen.push({ sequelsOf: (holdings) => afterCard(holdings, own, null) });
  }
  const laid: Step = { card, sequelsOf: (holdings) => afterCard(holdings, seats, last) };
  return [playAt(card.touchedAt, rules), ...unseen, laid];
}

/** Play has stopped. The players' own call of "Hexal" is taken at its word. */
export function lullStep(leg: Leg<unknown>, playable: number, leftLying = 1): Step {
  const [pause, last] = [pauseOf(leg), lastCardOf(leg)];
  const shouter = pause?.reason === 'called' ? pause.seat : null;
  if (shouter !== null) return { sequelsOf: (holdings) => [asEmptied(holdings, shouter, last)] };
  return { sequelsOf: (holdings) => afterLull(holdings, playable, last, leftLying) };
}

export const targetStep = (rules: HexalRules): Step => ({
  sequelsOf: (holdings) => afterTarget(holdings, rules),
});
