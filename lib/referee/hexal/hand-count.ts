import type { HexalCard } from '../../games/hexal/cards';
import type { HexalRules } from '../../games/hexal/house-rules';
import type { Book } from '../book';
import type { CardCall } from '../../log/calls';
import { valueAt } from '../curve';
import type { Log } from '../../log/log';
import {
  arrivingSteps,
  cardSteps,
  lastCardOf,
  lullStep,
  targetStep,
  type Arriving,
  type Step,
} from './count-steps';
import { asDealt, isLast, isOut, stallChance } from './holdings';
import { gapsIn, quietChance } from './pace';
import { HAND } from './tuning';
import { legsOf, pauseOf, type Leg } from '../../log/hexal/round-sheet';
import { chanceOfAny, inHindsight, onwards, type Way } from './ways';

/** A hand that may be empty. */
export interface EmptyHand {
  seat: number;
  /** The card that emptied it. */
  on: CardCall<unknown> | null;
  /** The stack is gone too. */
  out: boolean;
  chance: number;
}

/** The ways after a leg or a card, kept while its `facts` and all before it stay the same. */
interface Counted {
  facts: string;
  steps: Step[];
  ways: Way[];
}

const after = (ways: Way[], steps: Step[]): Way[] =>
  steps.reduce((now, { sequelsOf }) => onwards(now, sequelsOf), ways);

const factsOf = ({ call, takenBack, corrected }: Leg<unknown>['cards'][number]): string =>
  JSON.stringify([call.id, call.type, call.reason, call.evidence, takenBack, corrected]);

/** The odds of each empty hand in a lull, beside those of a stall and of a card that could be played. */
interface Odds {
  hands: EmptyHand[];
  stalled: number;
  playable: number;
}

function oddsOf(ways: Way[], leg: Leg<unknown>): Odds {
  const hands = new Map<string, EmptyHand>();
  const odds = { stalled: 0, playable: 0 };
  const { sequelsOf } = lullStep(leg, 1);
  for (const way of ways) {
    for (const { holdings, chance: given } of sequelsOf(way.holdings)) {
      const chance = way.chance * given;
      if (holdings.emptied) {
        const hand = { ...holdings.emptied, out: isOut(holdings) };
        const key = `${hand.seat} ${hand.on?.id} ${hand.out}`;
        hands.set(key, { ...hand, chance: chance + (hands.get(key)?.chance ?? 0) });
      } else {
        odds.stalled += chance * stallChance(holdings);
        odds.playable += chance * (1 - stallChance(holdings));
      }
    }
  }
  return { ...odds, hands: [...hands.values()].sort((a, b) => b.chance - a.chance) };
}

const leftLying = (quietMs: number | 'aside'): number =>
  valueAt(HAND.leftLying, quietMs === 'aside' ? Infinity : quietMs);

/** `whilePlayable` is the chance of what was seen, if somebody could have played. */
function given({ hands, stalled, playable }: Odds, whilePlayable: number): EmptyHand[] {
  const total = chanceOfAny(hands) + stalled + playable * whilePlayable;
  return hands.map((hand) => ({ ...hand, chance: hand.chance / total }));
}

/** What the cards say about whose hand is empty, each card weighed by whose it may have been. */
export class HandCount {
  private counted: Counted[] = [];
  private latest?: {
    log: Log<HexalCard>;
    leg: Leg<HexalCard>;
    ways: Way[];
    odds: Odds;
    gaps: number[];
  };

  constructor(private readonly book: Book<HexalCard, HexalRules>) {}

  /** The first hand to have emptied, likeliest first, given this quiet or that the pile has gone. */
  emptyHands(quietMs: number | 'aside', arriving: readonly Arriving[] = []): EmptyHand[] {
    const { leg, ways, odds } = this.current();
    const plays = arriving.flatMap((card) => arrivingSteps(card, this.book.rules));
    const { hands, stalled, playable } = plays.length > 0 ? oddsOf(after(ways, plays), leg) : odds;
    const last = lastCardOf(leg);
    const weighed = hands.map((hand) =>
      isLast(hand, last) ? hand : { ...hand, chance: hand.chance * leftLying(quietMs) },
    );
    weighed.sort((a, b) => b.chance - a.chance);
    return given({ hands: weighed, stalled, playable }, this.whilePlayable(quietMs));
  }

  /** As `emptyHands`, given that the top card is going back although it matches. */
  emptyHandsUnderTop(): EmptyHand[] {
    const { leg } = this.current();
    const before = { ...leg, laid: leg.laid.slice(0, -1) };
    return given(oddsOf(this.waysBefore(this.counted.length - 1), before), HAND.takenBack);
  }

  /** By its call, the chance that each seat laid each card on this target, given all that followed. */
  credits(quietMs: number | 'aside'): Map<number, number[]> {
    const { leg, ways } = this.current();
    const lull = lullStep(leg, this.whilePlayable(quietMs), leftLying(quietMs));
    const seats = inHindsight(after(ways, [lull]), this.book.rules.players);
    const steps = [...this.counted.flatMap(({ steps }) => steps), lull].reverse();
    return new Map(steps.flatMap(({ card }, i) => (card ? [[card.id, seats[i]] as const] : [])));
  }

  /** The chance of this much quiet, or of the pile's going, while somebody could play. */
  private whilePlayable(quietMs: number | 'aside'): number {
    return quietMs === 'aside' ? HAND.givenUp : quietChance(this.current().gaps, quietMs);
  }

  private current(): NonNullable<HandCount['latest']> {
    const { log } = this.book;
    if (this.latest?.log === log) return this.latest;
    const leg = this.recount();
    const ways = this.waysBefore(this.counted.length);
    return (this.latest = {
      log,
      leg,
      ways,
      odds: oddsOf(ways, leg),
      gaps: gapsIn(this.book.cards),
    });
  }

  private waysBefore(place: number): Way[] {
    const dealt = { holdings: asDealt(this.book.rules), chance: 1, from: [] };
    return this.counted[place - 1]?.ways ?? [dealt];
  }

  /** Counts again from the first thing that has changed, and returns the leg being played. */
  private recount(): Leg<HexalCard> {
    const { rules, sheet } = this.book;
    const legs = legsOf(sheet.lines);
    const current = legs.pop() ?? { cards: [], laid: [], pause: null };
    let place = 0;
    const count = (facts: string, from: (ways: Way[]) => Omit<Counted, 'facts'>): void => {
      if (this.counted[place]?.facts !== facts)
        this.counted.splice(place, Infinity, { facts, ...from(this.waysBefore(place)) });
      place++;
    };
    for (const leg of legs) {
      count(JSON.stringify([leg.cards.map(factsOf), pauseOf(leg)]), (ways) => {
        const played = leg.cards.flatMap((line) => cardSteps(line, rules));
        const ended = after(ways, [
          ...played,
          lullStep(leg, HAND.givenUp, leftLying('aside')),
          targetStep(rules),
        ]);
        // How a finished leg went is forgotten, or a round would keep every way that it ever had.
        return { steps: [], ways: ended.map((way) => ({ ...way, from: [] })) };
      });
    }
    for (const line of current.cards) {
      count(factsOf(line), (ways) => {
        const steps = cardSteps(line, rules);
        return { steps, ways: after(ways, steps) };
      });
    }
    this.counted.length = place;
    return current;
  }
}
