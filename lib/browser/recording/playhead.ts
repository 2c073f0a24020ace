import pLimit from 'p-limit';
import type { Span, Stop, Timeline } from '../../matches/timeline';
import type { Footage } from './footage';
import { Store } from '../store';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** A step where there is no video. */
const FRAME_MS = 1000 / 30;
/** A hidden tab gets no animation frames, and must not leap ahead on its return. */
const LONGEST_TICK_MS = 250;

export interface Cue {
  t: number;
  playing: boolean;
  speed: number;
  /** The call that was stepped to or tapped. Null: whichever is the latest at `t`. */
  picked: number | null;
}

/** What is being shown. A correction replaces the timeline and leaves the position alone. */
export interface Showing {
  timeline: Timeline;
  footage: Footage;
  span: Span;
}

/** The one clock that the video, the drawn table and the list of calls all follow. */
export class Playhead {
  readonly position: Store<Cue>;
  private animation = 0;
  private readonly inTurn = pLimit(1);

  constructor(
    private showing: Showing,
    t: number,
    picked: number | null = null,
  ) {
    this.position = new Store<Cue>({ t: this.within(t), playing: false, speed: 1, picked });
  }

  show(showing: Showing): void {
    this.showing = showing;
    this.position.update({ t: this.within(this.position.get().t) });
  }

  seek(t: number): void {
    this.position.update({ t: this.within(t), picked: null });
  }

  skip(ms: number): void {
    this.seek(this.position.get().t + ms);
  }

  /** 0 is the start and 1 the end. */
  seekShare(share: number): void {
    const { from, to } = this.showing.span;
    this.seek(from + share * (to - from));
  }

  goTo({ t, line }: Stop): void {
    this.pause();
    this.position.update({ t: this.within(t), picked: line.call.id });
  }

  /** Stops, and keeps this call under discussion wherever a correction moves it. */
  pick(call: number): void {
    this.pause();
    this.position.update({ picked: call });
  }

  stepCall(direction: 1 | -1): void {
    const { timeline, span } = this.showing;
    const { t, picked } = this.position.get();
    const stops = timeline.stops.filter((stop) => stop.t >= span.from);
    const index = stops.findIndex(({ line }) => line.call.id === picked);
    const nearest =
      direction > 0 ? stops.find((stop) => stop.t > t) : stops.findLast((stop) => stop.t < t);
    const stop = index >= 0 && stops[index].t === t ? stops[index + direction] : nearest;
    if (stop) this.goTo(stop);
  }

  /** Keeps the picked call, so that its verdict stays up while its frames are looked through. */
  stepFrame(direction: 1 | -1): void {
    this.pause();
    void this.inTurn(async () => {
      const { t } = this.position.get();
      const next = await this.showing.footage.neighbour(t, direction).catch(() => null);
      if (this.position.get().t !== t) return;
      this.position.update({ t: this.within(next ?? t + direction * FRAME_MS) });
    });
  }

  setSpeed(speed: number): void {
    this.position.update({ speed });
  }

  stepSpeed(direction: 1 | -1): void {
    const { speed } = this.position.get();
    this.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed);
  }

  toggle(): void {
    const { t, playing } = this.position.get();
    if (playing) return this.pause();
    const { from, to } = this.showing.span;
    this.position.update({ t: t >= to ? from : t, playing: true, picked: null });
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      this.skip(Math.min(now - last, LONGEST_TICK_MS) * this.position.get().speed);
      last = now;
      if (this.position.get().t >= this.showing.span.to) this.pause();
      else this.animation = requestAnimationFrame(tick);
    };
    this.animation = requestAnimationFrame(tick);
  }

  pause(): void {
    cancelAnimationFrame(this.animation);
    this.position.update({ playing: false });
  }

  private within(t: number): number {
    return Math.min(this.showing.span.to, Math.max(this.showing.span.from, t));
  }
}
