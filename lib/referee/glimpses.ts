import { goesOn, type AnyCard, type AnyRules } from '../games/any-game';
import { RACE_MS } from '../games/speed/legality';
import type { Glimpsed, Sighting } from '../tracking/observations';
import type { FlipDue, Seen } from './game-referee';
import { sameRank, sameSeatChance } from './landing';
import { GLIMPSE, READING } from './tuning';

type Glimpse = Glimpsed<AnyCard>;

const likelySeat = ({ seats }: Sighting<AnyCard>): number => seats.indexOf(Math.max(...seats));

/** The glimpse as it was read, and as the next likeliest cards if it is doubtful and had a hand of its own. */
export function readingsOf(glimpse: Glimpse, ownTrip: boolean, others = 2): Glimpse[] {
  const { card, alternatives, rankConfidence } = glimpse;
  if (rankConfidence < (ownTrip ? GLIMPSE.ownTrip : GLIMPSE.sameTrip)) return [];
  if (!ownTrip || !card || rankConfidence >= GLIMPSE.plain) return [glimpse];
  const otherwise = alternatives.slice(0, others).map((other, i) => ({
    ...glimpse,
    card: other,
    alternatives: alternatives.with(i, card),
    rankConfidence: GLIMPSE.ownTrip / (i + 2),
  }));
  return [glimpse, ...otherwise];
}

/** Each doubtful glimpse makes a run less likely, and each plain one with a trip to spare more. */
const meritOf = (run: Glimpse[], visits: number): number =>
  run.reduce((product, { rankConfidence }) => {
    const speaksForItself = rankConfidence >= GLIMPSE.plain && run.length < visits;
    return product * (speaksForItself ? 1 / rankConfidence : rankConfidence);
  }, 1);

/** The well-read glimpses that go on the top one after another, though the run breaks off unseen. */
function plainRunOn(top: AnyCard, glimpsed: Glimpse[], rules: AnyRules): Glimpse[] {
  const run: Glimpse[] = [];
  for (const glimpse of glimpsed) {
    const plain = glimpse.rankConfidence >= GLIMPSE.plain && !glimpse.withNext;
    if (plain && goesOn(glimpse.card, run.at(-1)?.card ?? top, rules)) run.push(glimpse);
  }
  return run;
}

/**
 * Which of the cards glimpsed before a landing really lie beneath it. A glimpse may be a misreading
 * or a card that was only held, so it counts only where it makes sense of the cards on both sides.
 */
export function laidBeneath(
  landed: Seen<'landed'>,
  top: AnyCard | null,
  { owedFlip, sideCardsLeft }: FlipDue,
  rules: AnyRules,
): Glimpse[] {
  const { card, visits, touchedAt } = landed;
  if (!top || landed.rankConfidence < READING.fair) return [];
  const turned = sideCardsLeft && landed.fromSidePile >= GLIMPSE.flipped;
  // A turned card needs no glimpse to explain it, and is often misread in the air.
  const mayBeMisread = (seen: Glimpse): boolean =>
    turned && sameSeatChance(seen, landed) > GLIMPSE.otherHand;
  const glimpsed = (landed.glimpsed ?? [])
    .filter((seen) => seen.rankConfidence >= GLIMPSE.plain || !mayBeMisread(seen))
    .sort((a, b) => b.rankConfidence - a.rankConfidence)
    .slice(0, GLIMPSE.mostWeighed)
    .sort((a, b) => a.touchedAt - b.touchedAt);
  const fits = goesOn(card, top, rules);
  const cameApart = (glimpse: Glimpse): boolean =>
    touchedAt - glimpse.touchedAt > GLIMPSE.oneHandMs ||
    sameSeatChance(glimpse, landed) < (turned ? GLIMPSE.otherHand : GLIMPSE.oneHand);
  const isFlip = (glimpse: Glimpse): boolean =>
    sideCardsLeft &&
    visits > 1 &&
    cameApart(glimpse) &&
    !sameRank(glimpse.card, top) &&
    glimpse.rankConfidence >= GLIMPSE.sameTrip &&
    (owedFlip || glimpse.fromSidePile >= GLIMPSE.flipped);
  const runsFrom = (beneath: AnyCard | null, from: number): Glimpse[][] =>
    glimpsed.slice(from).flatMap((seen, i) =>
      readingsOf(seen, visits > 1).flatMap((glimpse) => {
        if (!goesOn(glimpse.card, beneath, rules) && !(from === 0 && isFlip(glimpse))) return [];
        const longer = runsFrom(glimpse.card, from + i + 1).map((run) => [glimpse, ...run]);
        return goesOn(card, glimpse.card, rules) ? [[glimpse], ...longer] : longer;
      }),
    );
  const runs = runsFrom(top, 0).sort((a, b) => meritOf(b, visits) - meritOf(a, visits));
  if (!fits) return runs[0] ?? (visits > 1 ? plainRunOn(top, glimpsed, rules) : []);

  const winner = glimpsed.findLast(
    (glimpse) =>
      glimpse.rankConfidence >= GLIMPSE.raced &&
      goesOn(glimpse.card, top, rules) &&
      touchedAt - glimpse.touchedAt <= RACE_MS &&
      cameApart(glimpse) &&
      ((visits > 1 && landed.fromSidePile < 0.5) || likelySeat(glimpse) !== likelySeat(landed)),
  );
  // Nothing needs explaining, so each card must have been brought by another hand than the next.
  const handToHand = (run: Glimpse[]): boolean =>
    visits > run.length &&
    run.every((glimpse, i) => {
      const next = run.at(i + 1) ?? landed;
      return (
        likelySeat(glimpse) !== likelySeat(next) && next.touchedAt - glimpse.touchedAt <= RACE_MS
      );
    });
  return runs.find(handToHand) ?? (winner ? [winner] : []);
}

/** The tracker counts a card's trips from the last landing. These are from the glimpsed card. */
export function pathOver(
  { visits, fromSidePile }: Sighting<AnyCard>,
  over: Glimpse[],
): Partial<Sighting<AnyCard>> {
  const last = over.at(-1);
  if (!last) return {};
  // The hand that was seen at the side pile has had its card.
  const turned = over.some((glimpse) => glimpse.fromSidePile >= GLIMPSE.flipped);
  return {
    visits: Math.max(1, visits - over.length),
    hiddenMs: 0,
    sameTrip: !last.laidAlone && (last.withNext || visits <= over.length),
    unseenSeats: undefined,
    fromSidePile: turned ? Math.min(fromSidePile, 1 - GLIMPSE.flipped) : fromSidePile,
  };
}
