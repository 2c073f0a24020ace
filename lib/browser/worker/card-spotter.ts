import { followSpots, type Glimpse, type Spot } from '../../coach/spots';
import type { Deck } from '../../decks/deck';
import { centreOf, distance, sizeOf } from '../../vision/image/geometry';
import type { Reading } from '../../vision/read/reading';
import { Store } from '../store';
import { Looker } from './looker';

/** A hand over more of a card than this may be holding it. */
const COVERED = 0.08;
/** Fingers spoil an outline, and a card read through a poor one passes for another. */
const READ_UNDER_HAND = 0.85;

function glimpsesOf(reading: Reading): Glimpse[] {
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
export class CardSpotter extends Looker {
  /** The spots at the latest look, the most central first. Null before the first look. */
  readonly seen = new Store<{ spots: Spot[]; t: number } | null>(null);

  constructor(private readonly deck: Deck) {
    super();
  }

  protected async look(): Promise<void> {
    const { viewfinder } = this.lookout;
    const t = viewfinder.now();
    const readings = await this.lookout.readSpread(this.deck, await viewfinder.nextPicture());
    if (this.closed) return;

    const { width, height } = viewfinder.state.get();
    const offCentre = ({ centre }: Glimpse) => distance(centre, { x: width / 2, y: height / 2 });
    const glimpses = readings.flatMap(glimpsesOf).sort((a, b) => offCentre(a) - offCentre(b));
    this.seen.set({ spots: followSpots(this.seen.get()?.spots ?? [], glimpses, t), t });
  }
}
