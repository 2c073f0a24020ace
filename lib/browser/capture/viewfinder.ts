import type { Picture } from '../../vision/image/picture';
import { openCamera } from './camera-feed';
import { watchCameras, type Camera } from './cameras';
import type { Feed, Frame, Source } from './feed';
import { FrameGrabber } from './frame-grabber';
import { Signal, Store } from '../store';
import { Trouble } from './trouble';

/** A camera that sends nothing for this long is said to be frozen. */
const FROZEN_MS = 2000;

export interface ViewfinderState {
  source: Source;
  /** Null while it opens. */
  feed: Feed | null;
  /** The frames' size in pixels; 0 before the first. */
  width: number;
  height: number;
  cameras: Camera[];
  trouble: Trouble | null;
  frozen: boolean;
  /** The rest are for a video. */
  percentSeen: number;
  held: boolean;
  hurried: boolean;
  ended: boolean;
}

/** Keeps a camera or video open, and its frames on one clock even when the camera is changed. */
export class Viewfinder {
  readonly state: Store<ViewfinderState>;
  /** Every frame as it is captured. Its pixels are valid only during the call. */
  readonly frames = new Signal<[Frame]>();
  readonly isVideo: boolean;

  private readonly grabber = new FrameGrabber();
  private readonly origin: number;
  private opening = 0;
  private lastT = -Infinity;
  private frozenTimer?: ReturnType<typeof setTimeout>;
  private stopListing = () => {};

  /** `take` is given each frame to keep, and may hand its picture back with `release`. */
  constructor(
    source: Source,
    startAt: number,
    private readonly take: (frame: Frame) => Promise<void>,
  ) {
    const flags = { frozen: false, held: false, hurried: false, ended: false };
    const blank = { feed: null, width: 0, height: 0, percentSeen: 0, cameras: [], trouble: null };
    this.state = new Store<ViewfinderState>({ source, ...blank, ...flags });
    this.isVideo = source.kind === 'video';
    this.origin = (this.isVideo ? 0 : performance.now()) - startAt;
    this.reopen();
  }

  /** The capture time of this moment. */
  now(): number {
    return this.isVideo ? Math.max(0, this.lastT) : performance.now() - this.origin;
  }

  /** Opens the source afresh, or another camera in its place. */
  reopen(source = this.state.get().source): void {
    this.close();
    const opening = this.opening;
    this.state.update({ source, feed: null, trouble: null, frozen: false });
    this.run(source, () => opening === this.opening).catch((error) => {
      if (opening !== this.opening) return;
      this.close();
      const trouble = Trouble.from(error, this.isVideo ? 'not-a-video' : 'camera-busy');
      this.state.update({ trouble, frozen: false });
      this.listCameras();
    });
  }

  close(): void {
    this.opening += 1;
    clearTimeout(this.frozenTimer);
    this.stopListing();
    this.state.get().feed?.close();
  }

  release(picture: Picture): void {
    this.grabber.release(picture);
  }

  /** A copy of the next frame. It waits for as long as there is none. */
  nextPicture(): Promise<Picture> {
    return new Promise((resolve) => {
      const stop = this.frames.subscribe(({ picture }) => {
        stop();
        resolve({ ...picture, data: picture.data.slice() });
      });
    });
  }

  private async open(source: Source): Promise<Feed> {
    if (source.kind === 'camera') return openCamera(this.grabber, source.deviceId);
    const { openVideo } = await import('./video-feed');
    return openVideo(this.grabber, source, () => this.state.get().hurried);
  }

  private async run(source: Source, isCurrent: () => boolean): Promise<void> {
    const feed = await this.open(source);
    if (!isCurrent()) return feed.close();
    this.state.update({ feed });
    this.listCameras();
    this.expectFrame();
    for await (const { picture, t: stamp } of feed.frames()) {
      if (!isCurrent()) return;
      const t = stamp - this.origin;
      if (t <= this.lastT) continue;
      this.lastT = t;
      this.expectFrame();
      const { width, height } = picture;
      const percentSeen = Math.round((100 * t) / (feed.durationMs || Infinity));
      this.state.update({ width, height, percentSeen, frozen: false });
      this.frames.emit({ picture, t });
      const taken = this.take({ picture, t });
      if (this.isVideo) await taken.then(() => this.state.until(({ held }) => !held));
    }
    if (isCurrent()) this.state.update({ ended: true, percentSeen: 100 });
  }

  private expectFrame(): void {
    if (this.isVideo) return;
    clearTimeout(this.frozenTimer);
    this.frozenTimer = setTimeout(() => this.state.update({ frozen: true }), FROZEN_MS);
  }

  /** Keeps the list fresh, and takes up a camera that is plugged in when there was none. */
  private listCameras(): void {
    if (this.isVideo) return;
    const opening = this.opening;
    this.stopListing = watchCameras((cameras) => {
      if (opening !== this.opening) return;
      const { cameras: before, trouble } = this.state.get();
      const waiting = trouble?.kind === 'camera-missing' || trouble?.kind === 'camera-unplugged';
      this.state.update({ cameras });
      if (waiting && cameras.length > before.length) this.reopen();
    });
  }
}
