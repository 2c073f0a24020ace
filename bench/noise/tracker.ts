import type { Card } from '../../lib/games/cards';
import { between, type Random } from '../../lib/games/random';
import type { Step } from '../../lib/games/speed';
import type { Observation, Sighting } from '../../lib/tracking/observations';
import type { Noise } from './levels';
import { UNREAD, pathChance, reading, seatChances } from './sightings';

const FRAME_MS = 100;

interface Laid {
  card: Card;
  seat: number | null;
  /** Null while the tracker has not reported it. */
  id: number | null;
}

/** Delays the game after some flips, so that their second card can come late. */
export function withLateTwins(steps: Step[], noise: Noise, random: Random): TimedStep[] {
  let delay = 0;
  return steps.map((step) => {
    const late = random() < noise.lateTwin;
    const twinMs = late ? between(2000, 4000, random) : between(0, 300, random);
    const timed = { ...step, t: step.t + delay, twinMs };
    if (step.action.type === 'flip') delay += twinMs;
    return timed;
  });
}

export type TimedStep = Step & { twinMs: number };

/** What a tracker with this noise would report of the game, from the deal to the gathering. */
export function observe(steps: TimedStep[], noise: Noise, random: Random): Observation[] {
  const seen: Observation[] = [];
  const piles: Laid[][] = [[], []];
  const unseenVisits = [0, 0];
  const gaps: { from: number; to: number }[] = [];
  const drawPilesShow = random() >= noise.drawPilesHidden;
  const blind = (t: number): boolean => gaps.some(({ from, to }) => t >= from && t < to);
  let [ids, foundAt] = [0, Infinity];

  const report = (pile: number, laid: Laid, touchedAt: number, sight: Partial<Sighting>): void => {
    const id = (laid.id = ids++);
    const unread = random() < noise.unread;
    const second = unread ? UNREAD : reading(laid.card, noise, random);
    const first = unread || random() < 0.7 ? second : reading(laid.card, noise, random);
    const facts = {
      seats: seatChances(laid.seat, noise, random),
      fromSidePile: pathChance(laid.seat === null, noise, random),
      visits: 1 + unseenVisits[pile] + +(random() < noise.idleVisit),
      hiddenMs: between(150, 600, random),
      sameTrip: false,
      ...sight,
    };
    unseenVisits[pile] = 0;
    seen.push({ type: 'landed', t: touchedAt + 130, id, pile, touchedAt, ...first, ...facts });
    const settledAt = touchedAt + between(250, 700, random);
    seen.push({ type: 'settled', t: settledAt, id, pile, ...second, ...facts });
  };
  const lookAgain = (t: number): void => {
    if (t < foundAt) return;
    piles.forEach((cards, pile) => {
      const top = cards.at(-1);
      const unknown = { visits: 0, seats: [0.5, 0.5], fromSidePile: 0.5 };
      if (top?.id === null) report(pile, top, foundAt, unknown);
    });
    foundAt = Infinity;
  };
  const land = (pile: number, card: Card, seat: number | null, t: number): void => {
    lookAgain(t);
    const laid: Laid = { card, seat, id: null };
    piles[pile].push(laid);
    if (blind(t)) return;
    if (random() < noise.missed) unseenVisits[pile] += +(random() < 0.9);
    else report(pile, laid, t, {});
  };
  const takeBack = (pile: number, t: number): void => {
    const id = piles[pile].pop()?.id ?? null;
    const top = piles[pile].at(-1);
    if (id !== null && top?.id !== null && !blind(t)) {
      seen.push({ type: 'removed', t: t + 200, id, pile });
    } else if (top && blind(t)) top.id = null;
    else if (top?.id === null) report(pile, top, t, { seats: [0.5, 0.5] });
  };
  const deal = (t: number): void => {
    seen.push({ type: 'dealt', t, faceUp: false });
    for (const index of [0, 1]) {
      piles[index] = [];
      const present = steps[0].before.drawPiles[index].length > 0;
      if (drawPilesShow && t === 0) seen.push({ type: 'draw-pile', t, seat: index, present });
    }
  };

  deal(0);
  for (const { t, twinMs, action, before, after } of steps) {
    lookAgain(t);
    if (action.type === 'play') land(action.pile, action.card, action.seat, t);
    if (action.type === 'take-back') takeBack(action.pile, t);
    if (action.type === 'flip') {
      (random() < 0.5 ? [0, 1] : [1, 0]).forEach((pile, order) => {
        const top = after.piles[pile].at(-1);
        if (!top || after.piles[pile].length === before.piles[pile].length) return;
        land(pile, top.card, null, t + order * twinMs);
        const present = after.sidePiles[pile].length > 0;
        seen.push({ type: 'side-pile', t: t + order * twinMs + 500, pile, present });
      });
    }
    if (action.type === 'refill' && drawPilesShow && !blind(t)) {
      const { seat } = action;
      if (random() >= 10 * noise.missed) seen.push({ type: 'drew', t, seat });
      const gone = after.drawPiles[seat].length === 0;
      if (gone) seen.push({ type: 'draw-pile', t: t + 300, seat, present: false });
    }
    if (action.type === 'last-stall' && !after.outcome) {
      seen.push({ type: 'gathered', t });
      deal(t + 1000);
    }
    if (action.type === 'play' && foundAt === Infinity && random() < noise.gap) {
      const gap = { from: t + 700, to: t + 700 + between(500, 3000, random) };
      gaps.push(gap);
      foundAt = gap.to;
      seen.push({ type: 'lost', t: gap.from, cause: 'view-blocked' }, { type: 'found', t: gap.to });
    }
  }
  lookAgain(Number.MAX_VALUE);

  const last = steps[steps.length - 1];
  const end = last.t + (last.action.type === 'play' ? between(4000, 8000, random) : 0);
  for (let t = 0; t < end; t += FRAME_MS) {
    const busy = steps.some(
      (step) => step.action.type !== 'last-stall' && Math.abs(step.t - t) < 300,
    );
    if (!blind(t)) seen.push({ type: 'watching', t, busy });
  }
  seen.push({ type: 'gathered', t: end });
  return seen.sort((a, b) => a.t - b.t);
}
