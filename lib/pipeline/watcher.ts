import type { LossCause, Observation } from '../tracking/observations';
import { MotionField } from '../vision/motion';
import type { Picture } from '../vision/picture';
import { Adviser } from './advice';
import type { StackView } from './table-view';

/** Frames closer than this add nothing, and too little moves between them to be seen. */
const SHORTEST_STEP_MS = 24;
const GAP_MS = 700;
const DARK = 14;

/** What following either game's table shares: the frames, their motion, and losing sight of it. */
export abstract class Watcher<C, Table> {
  protected field: MotionField | null = null;
  protected table: Table | null = null;
  protected announced = false;
  protected adviser = new Adviser();
  protected lost: LossCause | null = null;
  protected now: number | null = null;

  /** Takes the frames in order, one at a time. `t` is the capture time in milliseconds. */
  async watch(frame: Picture, t: number): Promise<Observation<C>[]> {
    const step = t - (this.now ?? t);
    if (this.now !== null && step >= 0 && step < SHORTEST_STEP_MS) return [];
    const observations = step > GAP_MS ? this.lose(this.now ?? t, 'frames-stopped') : [];
    this.now = t;
    const field = this.fieldFor(frame);
    field.update(frame, t);
    if (step > GAP_MS) field.settleAll();
    if (field.brightness < DARK) observations.push(...this.lose(t, 'too-dark'));
    else observations.push(...(await this.follow(field, frame, t)));
    this.adviser.consider(frame, field.brightness, this.stacks(), observations);
    return observations;
  }

  protected abstract stacks(): StackView[];

  protected abstract follow(
    field: MotionField,
    frame: Picture,
    t: number,
  ): Promise<Observation<C>[]>;

  protected lose(t: number, cause: LossCause): Observation<C>[] {
    if (!this.table || this.lost === cause) return [];
    this.lost = cause;
    return [{ type: 'lost', t, cause }];
  }

  private fieldFor({ width, height }: Picture): MotionField {
    if (this.field?.width !== width || this.field.height !== height) {
      this.field = new MotionField(width, height);
      this.table = null;
      this.announced = false;
    }
    return this.field;
  }
}
