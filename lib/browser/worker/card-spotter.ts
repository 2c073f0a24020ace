import { distance, followSpots, type Glimpse, type Spot } from '../../coach/spots';
import type { AnyCard } from '../../games/any-game';
import type { Card } from '../../games/cards';
import type { HexalCard } from '../../games/hexal/cards';
import { centreOf, sizeOf } from '../../vision/image/geometry';
import type { Reading } from '../../vision/read/reading';
import { Looker } from './looker';
import type { Lookout } from './lookout';
import { Store } from '../store';

/** A hand over more of a card than this may be holding it. */
const COVERED = 0.08;
/** Fingers spoil an outline, and a card read through a poor one passes for another. */
const READ_UNDER_HAND = 0.85;

/** Reads every card of one deck in the next frame. */
export type Spread<C> = (lookout: Lookout) => Promise<Reading<C>[]>;

export const standardSpread: Spread<Card> = (lookout) => lookout.readSpread();
export const hexalSpread: Spread<HexalCard> = async (lookout) =>
  lookout.readHexalSpread(await lookout.viewfinder.nextPicture());

function glimpsesOf<C>(reading: Reading<C>): Glimpse<C>[] {
  const { outline, state, card, hand, rankConfidence, backConfidence, suitConfidence } = reading;
  if (!outline) return [];
  const covered = hand.cover > COVERED;
  const legible = !covered || reading.framing * rankConfidence >= READ_UNDER_HAND;
  const seen =
    state === 'back'
      ? { face: state, confidence: backConfidence }
      : { face: legible ? card : null, confidence: rankConfidence };
  const place = { centre: centreOf(outline), size: sizeOf(outline) };
  return [{ ...place, ...seen, suitConfidence, covered }];
}

/** Keeps looking at whatever cards lie in the camera's view, for the lessons. */
export class CardSpotter<C extends AnyCard = Card> extends Looker {
  /** The spots at the latest look, the most central first. Null before the first look. */
  readonly seen = new Store<{ spots: Spot<C>[]; t: number } | null>(null);

  constructor(private readonly spread: Spread<C>) {
    super();
  }

  protected async look(): Promise<void> {
    const { viewfinder } = this.lookout;
    const t = viewfinder.now();
    const readings = await this.spread(this.lookout);
    if (this.closed) return;

    const { width, height } = viewfinder.state.get();
    const offCentre = ({ centre }: Glimpse<C>) => distance(centre, { x: width / 2, y: height / 2 });
    const glimpses = readings.flatMap(glimpsesOf).sort((a, b) => offCentre(a) - offCentre(b));
    this.seen.set({ spots: followSpots(this.seen.get()?.spots ?? [], glimpses, t), t });
  }
}
