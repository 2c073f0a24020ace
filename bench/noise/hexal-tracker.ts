import {
  ATTRIBUTES,
  VALUES,
  hexalCard,
  valuesOf,
  type HexalCard,
  type RoundStep,
} from '../../lib/games/hexal';
import { between, pick, type Random } from '../../lib/games/random';
import type { Observation } from '../../lib/tracking/observations';
import type { Noise } from './levels';
import { UNREAD, another, doubt, type Reading } from './sightings';

const FRAME_MS = 100;
const DELAY_MS = 130;

/** A misreading gets one value wrong. */
function lookalike(card: HexalCard, random: Random): HexalCard {
  const attribute = pick(ATTRIBUTES, random) ?? 'colour';
  const values = valuesOf(card);
  return hexalCard({
    ...values,
    [attribute]: another<unknown>(VALUES[attribute], values[attribute], random),
  });
}

function reading(truth: HexalCard, noise: Noise, random: Random): Reading<HexalCard> {
  if (random() < noise.unread) return UNREAD;
  const error = doubt(noise.hardRank, random);
  const card = random() < error ? lookalike(truth, random) : truth;
  const alternatives = [0, 1, 2].map(() => lookalike(card, random));
  if (card !== truth && random() < 0.8) alternatives[0] = truth;
  return { card, rankConfidence: 1 - error, suitConfidence: 1, alternatives };
}

/** The doubt is between the player and one neighbour. */
function seatChances(seat: number, players: number, noise: Noise, random: Random): number[] {
  const error = doubt(noise.hardSeat, random);
  const neighbour = (seat + (random() < 0.5 ? 1 : players - 1)) % players;
  const [said, other] = random() < error ? [neighbour, seat] : [seat, neighbour];
  return Array.from({ length: players }, (_, i) =>
    i === said ? 1 - error : i === other ? error : 0,
  );
}

/** What a tracker with this noise would report of a round. It never loses sight of the table. */
export function observeRound(
  steps: RoundStep[],
  noise: Noise,
  random: Random,
): Observation<HexalCard>[] {
  const seen: Observation<HexalCard>[] = [{ type: 'dealt', t: 0, faceUp: true }];
  const { players } = steps[0].before.rules;
  /** The landing of each card on the pile; null for one that was missed. */
  let pile: (number | null)[] = [];
  let [ids, unseenVisits] = [0, 0];

  const report = (step: number, seat: number | null): number => {
    const { t, after } = steps[step];
    const sighting = {
      ...reading(after.pile[after.pile.length - 1].card, noise, random),
      id: ids++,
      pile: 0,
      seats:
        seat === null
          ? Array<number>(players).fill(1 / players)
          : seatChances(seat, players, noise, random),
      fromSidePile: 0.5,
      visits: 1 + unseenVisits + +(random() < noise.idleVisit),
      hiddenMs: between(150, 600, random),
      sameTrip: false,
    };
    unseenVisits = 0;
    // A card is settled by the time that the next is reported, at the latest.
    const settledAt = Math.min(
      t + between(250, 700, random),
      (steps[step + 1]?.t ?? Infinity) + DELAY_MS,
    );
    seen.push({ type: 'landed', t: t + DELAY_MS, touchedAt: t, ...sighting });
    seen.push({ type: 'settled', t: settledAt, ...sighting });
    return sighting.id;
  };

  steps.forEach(({ t, action }, step) => {
    if (action.type === 'turn') pile = [report(step, null)];
    if (action.type === 'move-aside') seen.push({ type: 'moved-aside', t: t + DELAY_MS });
    if (action.type === 'play') {
      const missed = random() < noise.missed;
      pile.push(missed ? null : report(step, action.seat));
      if (missed) unseenVisits += +(random() < 0.9);
    }
    if (action.type === 'take-back') {
      const id = pile.pop() ?? null;
      if (pile.at(-1) === null) pile[pile.length - 1] = report(step, null);
      else if (id !== null) seen.push({ type: 'removed', t: t + DELAY_MS, id, pile: 0 });
    }
  });

  const end = steps[steps.length - 1].t + between(4000, 8000, random);
  const busy = new Set(
    steps.flatMap(({ t }) => [-2, -1, 0, 1, 2].map((i) => Math.round(t / FRAME_MS) + i)),
  );
  for (let frame = 0; frame * FRAME_MS < end; frame++) {
    seen.push({ type: 'watching', t: frame * FRAME_MS, busy: busy.has(frame) });
  }
  seen.push({ type: 'moved-aside', t: end });
  return seen.sort((a, b) => a.t - b.t);
}
