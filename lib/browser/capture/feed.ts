import type { Picture } from '../../vision/image/picture';

export interface Frame {
  picture: Picture;
  /** When it was captured, in milliseconds. */
  t: number;
}

export type Source =
  | { kind: 'camera'; deviceId?: string }
  /** A file of the player's, or the address of one of the app's own. */
  | { kind: 'video'; video: Blob | string; name: string };

/** An open camera or video. */
export interface Feed {
  /** Shows the picture wherever it is put in the page. */
  readonly screen: HTMLVideoElement | HTMLCanvasElement;
  /** A camera's stream. A video has none, and waits for each frame to be asked for. */
  readonly stream: MediaStream | null;
  /** A video's length, once it is known. */
  readonly durationMs?: number;
  /** A video's times are its own; a camera's are `performance.now()`. Throws a `Trouble`. */
  frames(): AsyncGenerator<Frame>;
  close(): void;
}
