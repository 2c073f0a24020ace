import { HEXAL_DECK } from '../../decks/hexal/deck';
import { centreOf, distance, shiftBetween, sizeOf } from '../../vision/image/geometry';
import { isTeachable, type Teachable } from '../../vision/teach/hexal/taught-deck';
import { snapshot } from '../capture/snapshot';
import { deckOnTrial } from '../storage/taught-hexal';
import { Store } from '../store';
import { Looker } from './looker';

/** In card lengths. */
const STILL_WITHIN = 0.06;

export interface Shown {
  /** It changes when a card is laid, and stays while that card lies still. */
  id: number;
  reading: Teachable;
  /** The address of its photograph. */
  photo: string;
}

/** Keeps looking for the one Hexal card that lies still nearest the middle of the camera's view. */
export class ShownCard extends Looker {
  readonly state = new Store<Shown | null>(null);
  private last?: Teachable;
  private laid = 0;

  override close(): void {
    super.close();
    this.show(null);
  }

  private show(shown: Shown | null): void {
    const before = this.state.get();
    this.state.set(shown);
    if (before) URL.revokeObjectURL(before.photo);
  }

  protected async look(): Promise<void> {
    const picture = await this.lookout.viewfinder.nextPicture();
    const middle = { x: picture.width / 2, y: picture.height / 2 };
    const offCentre = ({ outline }: Teachable) => distance(centreOf(outline), middle);
    const readings = await this.lookout.readSpread(HEXAL_DECK, picture, deckOnTrial);
    const reading = readings
      .filter(isTeachable)
      .sort((a, b) => offCentre(a) - offCentre(b))
      .at(0);
    const { last } = this;
    this.last = reading;
    if (!reading || !last || shiftBetween(last.outline, reading.outline) > STILL_WITHIN)
      return this.show(null);
    const photo = await snapshot(picture, centreOf(reading.outline), 1.3 * sizeOf(reading.outline));
    const id = this.state.get()?.id ?? ++this.laid;
    if (!this.closed) this.show({ id, reading, photo: URL.createObjectURL(photo) });
  }
}
