import type { Card } from '../../decks/deck';
import { cardLabel } from '../../decks/standard/card-names';
import { isCardCall, type CardCall } from '../../log/calls';
import { READING } from '../../log/doubts';
import { seatName, type Names } from '../../log/phrases';
import type { Scoresheet } from '../../log/scoresheet';
import type { HouseRules } from './house-rules';
import { fits } from './legality';

/** A flip that a player could probably have played instead of. */
export interface FalseStall {
  /** 1 for the first flip after the opening. */
  number: number;
  flip: CardCall;
  seat: number;
  /** That player's first card after the flip. */
  held: CardCall & { card: Card };
  /** The top card that it fitted. */
  top: Card;
}

interface Stall {
  flip: CardCall;
  tops: CardCall[];
  /** The cards that players laid after it. */
  after: CardCall[];
}

function stallsOf({ lines }: Scoresheet): Stall[] {
  const stalls: Stall[] = [];
  const tops: CardCall[] = [];
  const flipped: number[] = [];
  for (const { call, status, takenBack } of lines) {
    if (status !== 'stands' || !isCardCall(call)) continue;
    if (call.type !== 'flip') for (const { after } of stalls) after.push(call);
    if (takenBack) continue;
    if (call.reason === 'side-pile') {
      flipped[call.pile] = (flipped[call.pile] ?? 0) + 1;
      if (flipped[call.pile] > stalls.length)
        stalls.push({ flip: call, tops: [...tops], after: [] });
    }
    tops[call.pile] = call;
  }
  return stalls;
}

const wellRead = (call?: CardCall): call is CardCall & { card: Card } =>
  !!call?.card && call.evidence.confidence >= READING.fair;

/**
 * A player with a full hand draws only after playing, so their first card after a flip was in
 * hand at the stall, unless they were seen to draw in between.
 */
export function falseStalls(
  sheet: Scoresheet,
  observations: readonly { type: string; t: number; seat?: unknown }[],
  rules: HouseRules,
): FalseStall[] {
  return stallsOf(sheet).flatMap(({ flip, tops, after }, i) =>
    sheet.cardsLeft.flatMap((_, seat) => {
      // A card of no known player may have been this one's first.
      const held = after.find((call) => call.seat === seat || call.seat === null);
      if (!wellRead(held) || held.seat === null) return [];
      const drew = observations.some(
        (seen) =>
          seen.type === 'drew' &&
          seen.seat === seat &&
          seen.t > flip.touchedAt &&
          seen.t < held.touchedAt,
      );
      const top = tops.filter(wellRead).find(({ card }) => fits(held.card, card, rules));
      return top && !drew ? { number: i + 1, flip, seat, held, top: top.card } : [];
    }),
  );
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

export function falseStallWords({ number, seat, held, top }: FalseStall, names: Names): string {
  const when = ORDINALS[number - 1] ? `the ${ORDINALS[number - 1]} flip` : `flip ${number}`;
  const who = seatName(seat, names);
  return `At ${when} ${who} seems to have held the ${cardLabel(held.card)}, which fitted the ${cardLabel(top)}.`;
}
