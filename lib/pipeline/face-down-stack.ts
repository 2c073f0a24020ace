import type { Stack } from '../games/layout';
import { coreOf, type Scene } from '../table/scene';
import { STACKS } from '../table/tuning';
import { nearest, type Place } from '../vision/image/geometry';

/** A hand that comes back sooner than this has not left. */
const VISIT_MS = 350;
/** No stack goes by itself, and the surveys miss one within this long of the hand that took it. */
const NOTICED_MS = 5000;

/** A side pile, or what may be a draw pile: it is there or gone, and hands come to it. */
export class FaceDownStack {
  present = true;
  visits = 0;
  touchedAt = -Infinity;

  constructor(
    public place: Place,
    private readonly scene: Scene,
    private readonly reach = STACKS.same,
  ) {}

  /** How much of it a hand covers or moves over, and whether that hand has only just come. */
  watch(t: number): { stir: number; moves: boolean; visited: boolean } {
    const core = coreOf(this.place);
    const moving = this.scene.shareOf('moving', core);
    const moves = moving > STACKS.hidden;
    const visited = moves && this.present && t - this.touchedAt > VISIT_MS;
    if (moves && this.present) this.touchedAt = t;
    if (visited) this.visits++;
    return { stir: Math.max(moving, this.scene.shareOf('covered', core)), moves, visited };
  }

  /** Returns whether it has come or gone. The finder also misses a stack that a hand rests on. */
  async register(
    backs: readonly Stack[],
    isBare: (place: Place) => Promise<boolean>,
    t: number,
  ): Promise<boolean> {
    const seen = nearest(backs, this.place, this.reach);
    const was = this.present;
    if (seen) this.place = seen;
    const mayHaveGone = t - this.touchedAt < NOTICED_MS;
    this.present = seen !== undefined || (was && !(mayHaveGone && (await isBare(this.place))));
    return this.present !== was;
  }
}
