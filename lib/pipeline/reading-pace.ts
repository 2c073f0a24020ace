import { shareOf, type MotionField } from '../vision/motion';

export const QUIET = 0.015;
const READ_GAP_MS = 60;
/** Looks at a picture that hasn't changed, each from another angle. */
const RETRIES = 7;
/** A few slower ones follow, in case an arm seemed to linger. */
const LATE_RETRIES = 5;
const LATE_GAP_MS = 250;
/** The most of a pile that may move while it is read. More moves between the frames of a slow camera. */
const RESTING = { share: 0.33, slowShare: 0.5, slowMs: 80 };

/** Decides in which frames reading a pile can matter. */
export class ReadingPace {
  /** How many times the same picture has been read before. */
  retries = 0;
  private lastRead: { t: number; colours: Float32Array } | null = null;
  private stirred = true;

  constructor(private readonly field: MotionField) {}

  restart(): void {
    this.lastRead = null;
  }

  /** `moving` is the share of the pile's `core` that moves. `curious`: its tracker has doubts left. */
  isDue(t: number, core: number[], moving: number, curious: boolean): boolean {
    const { field, lastRead } = this;
    if (moving > QUIET) this.stirred = true;
    if (lastRead && t - lastRead.t < READ_GAP_MS) return false;
    const changed = lastRead ? field.changedSince(lastRead.colours, core) : 1;
    const arrived = shareOf(core, (cell) => field.covered[cell] && !field.moving[cell]) > 0.1;
    const cameToRest = moving <= QUIET && changed > (this.stirred ? 0 : 0.06);
    const resting = field.stepMs < RESTING.slowMs ? RESTING.share : RESTING.slowShare;
    const partlyAtRest = changed > 0.05 && moving < resting && (arrived || curious);
    const late = t - (lastRead?.t ?? t) >= LATE_GAP_MS;
    const retries = RETRIES + (late ? LATE_RETRIES : 0);
    if (cameToRest || partlyAtRest) this.retries = 0;
    else if (curious && moving <= QUIET && this.retries < retries) this.retries++;
    else return false;
    this.stirred = moving > QUIET;
    this.lastRead = { t, colours: field.colours.slice() };
    return true;
  }
}
