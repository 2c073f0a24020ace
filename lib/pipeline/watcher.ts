import type { Point } from '../vision/geometry';
import type { LossCause, Observation } from '../tracking/observations';
import { MotionField } from '../vision/motion';
import type { Networks } from '../vision/networks';
import type { Picture } from '../vision/picture';
import { findStacks, type FoundStack } from '../vision/stack-finder';
import { Adviser } from './advice';
import type { StackView, TableView } from './table-view';

/** Frames closer than this add nothing, and too little moves between them to be seen. */
export const SHORTEST_STEP_MS = 24;
const GAP_MS = 700;
const DARK = 14;
const COVERED_MS = 600;
/** With no pile readable for this long, the view is blocked. */
export const BLOCKED_MS = 2500;

/** What following either game's table shares: the frames, their motion, and losing sight of it. */
export abstract class Watcher<C, Table> {
  protected field: MotionField | null = null;
  protected table: Table | null = null;
  protected announced = false;
  protected survey = { t: -Infinity, colours: new Float32Array(), found: [] as FoundStack[] };
  protected lost: LossCause | null = null;
  private adviser = new Adviser();
  private now: number | null = null;
  private searchingSince: number | null = null;
  private landings = 0;

  /** `patienceMs` is how long it looks for a table before it says that there is none. */
  constructor(
    protected readonly networks: Networks,
    private readonly patienceMs: number,
  ) {}

  view(): TableView {
    const now = this.now ?? 0;
    const covered = this.piles().some(({ hiddenSince }) => now - (hiddenSince ?? now) > COVERED_MS);
    const searchedLong = !this.announced && now - (this.searchingSince ?? now) > this.patienceMs;
    return {
      state: !this.announced ? 'searching' : this.lost ? 'blind' : covered ? 'covered' : 'watching',
      stacks: this.stacks(),
      seats: this.seats(),
      advice: [...this.adviser.advice, ...(searchedLong ? [{ kind: 'no-deal' as const }] : [])],
    };
  }

  /** Forgets the table and looks for a new one. */
  restart(): void {
    this.table = this.lost = this.searchingSince = null;
    this.announced = false;
    this.adviser = new Adviser();
  }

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
    else {
      this.searchingSince ??= t;
      observations.push(...(await this.follow(field, frame, t)));
    }
    this.adviser.consider(frame, field.brightness, this.stacks(), observations);
    return observations;
  }

  protected abstract piles(): { hiddenSince: number | null }[];

  protected abstract stacks(): StackView[];

  protected abstract seats(): Point[];

  protected abstract follow(
    field: MotionField,
    frame: Picture,
    t: number,
  ): Promise<Observation<C>[]>;

  protected readonly nextId = (): number => ++this.landings;

  /** Finds every stack in the frame, and keeps them as the `survey`. */
  protected async findStacks(field: MotionField, frame: Picture, t: number): Promise<FoundStack[]> {
    const found = await findStacks(this.networks, frame);
    this.survey = { t, colours: field.colours.slice(), found };
    return found;
  }

  protected unplacedStacks(): StackView[] {
    return this.survey.found.map(({ centre, size }, index) => ({
      role: 'unplaced',
      index,
      centre,
      size,
      outline: null,
    }));
  }

  /** What a frame in which the table was seen has to tell. */
  protected inSight(t: number, seen: Observation<C>[], busy: boolean): Observation<C>[] {
    const found: Observation<C>[] = this.lost ? [{ type: 'found', t }] : [];
    this.lost = null;
    return [...found, ...seen, { type: 'watching', t, busy }];
  }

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
