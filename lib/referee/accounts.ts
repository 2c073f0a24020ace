import type { Odds } from '../games/odds';
import type { Deed, Story } from '../tracking/story';
import { deedsSince } from '../tracking/story';

/** Two sightings of one rank this close are of one card, whose suit was in doubt. */
const ONE_CARD_MS = 250;
/** ...and so are two of the very same card, as when it was first seen under a hand. */
const SAME_CARD_MS = 3500;

export type Mention = Pick<Deed, 'pile' | 'card' | 't'> & {
  leaves: boolean;
  /** When the same card last went back. What was seen of it before then was another landing. */
  backAt?: number;
};

export function mentionOf({ pile, card, t, kind, before }: Deed): Mention {
  const earlier = deedsSince({ last: before }, t - SAME_CARD_MS);
  const back = earlier.find((deed) => deed.kind === 'take-back' && deed.card === card);
  return { pile, card, t, leaves: kind === 'take-back' || kind === 'aside', backAt: back?.t };
}

/** What all the stories together say of one card's landing or leaving. */
export class Account {
  constructor(private readonly deeds: readonly [Deed, number][]) {}

  /** The weight of the stories in which it happened, and passes this test. */
  chance(test: (deed: Deed) => unknown = () => true): number {
    return this.deeds.reduce((sum, [deed, weight]) => sum + (test(deed) ? weight : 0), 0);
  }

  /** The likeliest value of one of its facts, and its chance given that it happened. */
  likeliest<Value>(factOf: (deed: Deed) => Value): [Value, number] {
    const total = this.chance();
    return this.deeds
      .map(([deed]) => factOf(deed))
      .filter((value, i, all) => all.indexOf(value) === i)
      .map((value): [Value, number] => [
        value,
        this.chance((deed) => factOf(deed) === value) / total,
      ])
      .reduce((best, next) => (next[1] > best[1] ? next : best));
  }
}

/** The deeds of all the stories since a time, each with the weight of the stories that hold it. */
export class Accounts {
  private readonly deeds: [Deed, number][];

  constructor(
    stories: readonly Story[],
    private readonly odds: Odds,
    since: number,
  ) {
    const weights = new Map<Deed, number>();
    for (const story of stories) {
      for (const deed of deedsSince(story, since - SAME_CARD_MS))
        weights.set(deed, (weights.get(deed) ?? 0) + story.weight);
    }
    this.deeds = [...weights];
  }

  of(mention: Mention): Account {
    const { judged } = this.odds;
    const like = this.deeds.filter(([{ card }]) => judged(card) === judged(mention.card));
    return new Account(like.filter(([deed]) => this.areOne(mentionOf(deed), mention)));
  }

  areOne(a: Mention, b: Mention): boolean {
    if (a.pile !== b.pile || a.leaves !== b.leaves) return false;
    if (a.t < (b.backAt ?? -Infinity) || b.t < (a.backAt ?? -Infinity)) return false;
    const apartMs = Math.abs(a.t - b.t);
    if (a.card === b.card) return apartMs < SAME_CARD_MS;
    return apartMs < ONE_CARD_MS && this.odds.judged(a.card) === this.odds.judged(b.card);
  }
}
