import type { HexalCard } from '../../games/hexal/cards';
import type { HexalRules } from '../../games/hexal/house-rules';
import type { Book } from '../book';
import type { CardCall } from '../calls';
import { valueAt } from '../curve';
import type { Log } from '../log';
import { COUNT } from '../tuning';
import {
  afterArriving,
  afterLeg,
  afterLegs,
  asEmptied,
  seatChance,
  weightOf,
  type Arriving,
  type Holding,
} from './holdings';
import { legsOf, pauseOf, type Leg } from './round-sheet';
import { HAND } from './tuning';

/** A hand that may be empty. */
export interface EmptyHand {
  seat: number;
  /** The card that emptied it. */
  on: CardCall<unknown> | null;
  /** The stack is gone too. */
  out: boolean;
  chance: number;
}

/** That a card shares none of the target's three values. */
const NO_MATCH = (5 / 6) ** 3;

export const chanceOfAny = (hands: readonly EmptyHand[]): number =>
  hands.reduce((sum, { chance }) => sum + chance, 0);

interface Counted {
  log: Log<HexalCard>;
  leg: Leg<HexalCard>;
  /** By seat, when the target was turned, and now. */
  starts: Holding[][];
  holdings: Holding[][];
}

/** What the cards say about whose hand is empty, each card weighed by whose it may have been. */
export class HandCount {
  private counted: Counted | null = null;
  /** The earlier legs change only by a correction, so their count is kept while they are the same. */
  private earlier: { key: string; starts: Holding[][] } | null = null;

  constructor(private readonly book: Book<HexalCard, HexalRules>) {}

  /** That none of the cards in hand matches a target. */
  get stallChance(): number {
    return NO_MATCH ** (this.book.sheet.round?.hands.reduce((sum, hand) => sum + hand, 0) ?? 0);
  }

  /** The first hand to have emptied, likeliest first, given this quiet or that the pile has gone. */
  emptyHands(quietMs: number | 'aside', arriving: readonly Arriving[] = []): EmptyHand[] {
    const { leg, holdings } = this.current();
    const shouted = pauseOf(leg);
    const bySeat = holdings.map((own, seat) => {
      const seen = arriving.reduce((now, card) => afterArriving(now, card, seat), own);
      const named = shouted?.reason === 'called' && shouted.seat === seat;
      const ways = named ? asEmptied(seen) : seen;
      const total = weightOf(ways);
      return ways
        .filter(({ emptiedOn }) => emptiedOn || named)
        .map(({ emptiedOn: on, stack, weight }) => ({
          seat,
          on,
          out: stack === 0,
          chance: weight / total,
        }));
    });
    const all = bySeat.flat();
    const timeOf = ({ on }: EmptyHand): number => on?.touchedAt ?? Infinity;
    const firsts = all.map((hand) => {
      const sooner = bySeat.map((others) =>
        chanceOfAny(
          others.filter((other) => other.seat !== hand.seat && timeOf(other) < timeOf(hand)),
        ),
      );
      return { ...hand, chance: sooner.reduce((chance, lost) => chance * (1 - lost), hand.chance) };
    });
    const none = bySeat.reduce((chance, own) => chance * Math.max(0, 1 - chanceOfAny(own)), 1);
    const total = chanceOfAny(firsts) + none * this.ifNobodyIsEmpty(quietMs);
    return firsts
      .map((hand) => ({ ...hand, chance: hand.chance / total }))
      .sort((a, b) => b.chance - a.chance);
  }

  /** For each doubtful card on this target, the chance of each seat once `seat` is known to be empty. */
  credits(seat: number): Map<CardCall<HexalCard>, number[]> {
    const { leg, starts } = this.current();
    const doubtful = leg.laid.filter(
      ({ call, corrected }) =>
        !corrected && seatChance(call, seat) > 0.02 && seatChance(call, seat) < 0.96,
    );
    const emptiesIf = (card: CardCall<unknown>, chance: number): number => {
      const ways = afterLeg(starts[seat], leg, this.book.rules.players, (call) =>
        call === card ? chance : seatChance(call, seat),
      );
      return weightOf(asEmptied(ways));
    };
    return new Map(
      doubtful.map(({ call }) => {
        const [own, anothers] = [emptiesIf(call, 1), emptiesIf(call, 0)];
        const weights = call.evidence.seats.map(
          (chance, i) => chance * (i === seat ? own : anothers),
        );
        const total = weights.reduce((sum, weight) => sum + weight, 0);
        return [call, weights.map((weight) => weight / total)];
      }),
    );
  }

  /** How likely this lull is while everyone holds cards: a stall, or slow players. */
  private ifNobodyIsEmpty(quietMs: number | 'aside'): number {
    const stalled = this.stallChance;
    const playable = quietMs === 'aside' ? HAND.givenUp : valueAt(COUNT.thinking, quietMs);
    return stalled + (1 - stalled) * playable;
  }

  private current(): Counted {
    const { log, rules, sheet } = this.book;
    if (this.counted?.log === log) return this.counted;
    const legs = legsOf(sheet.lines);
    const leg = legs.pop() ?? { laid: [], pause: null };
    const key = `${legs.length} ${log.findLast(({ kind }) => kind === 'correction')?.id}`;
    if (this.earlier?.key !== key) {
      this.earlier = {
        key,
        starts: sheet.cardsLeft.map((_, seat) => afterLegs(legs, seat, rules)),
      };
    }
    const { starts } = this.earlier;
    const holdings = starts.map((start, seat) =>
      afterLeg(start, leg, rules.players, (call) => seatChance(call, seat)),
    );
    return (this.counted = { log, leg, starts, holdings });
  }
}
