import type { Card } from '../../decks/deck';
import type { ClipScene, ClipScript } from '../../matches/clip-script';
import type { Piece } from '../../matches/media';
import { median } from '../../matches/statistics';
import type { Span } from '../../matches/timeline';
import { fileOfCanvas, type CanvasFrames } from '../../matches/video-container';
import { Footage } from '../recording/footage';
import { CARD, ClipPainter } from './clip-painter';

const FRAMES_A_SECOND = { least: 10, most: 30 };
/** A minute stays under the 16 MB that some messaging apps allow. */
const BITS_A_SECOND = 1_600_000;
/** Best first. Messaging apps want H.264, and constrained baseline is its most widely played profile. */
const CODECS = [
  { codec: 'avc', fullCodecString: 'avc1.42e01f' },
  { codec: 'vp8' },
  { codec: 'vp9' },
] as const;

export interface ClipOrder {
  script: ClipScript;
  span: Span;
  footage: Footage;
  /** The address of a card's picture. */
  pictureOf(card: Card): string;
  /** The file's name, with no extension. */
  stem: string;
}

export interface Clip {
  file: File;
  /** Why video that the match has was left out, if any was. */
  leftOut: 'shows-room' | 'undecodable' | null;
}

export class ClipFailed extends Error {
  constructor(readonly fault: 'no-encoder' | 'no-pictures') {
    super(fault);
  }
}

/** A repeated frame costs about as much as a new one, so a clip has no more than its video needs. */
function rateOf(pieces: readonly Piece[]): number {
  const { least, most } = FRAMES_A_SECOND;
  const step = median(pieces.flatMap(({ times }) => times.slice(1).map((t, i) => t - times[i])));
  return step ? Math.min(most, Math.max(least, Math.round(1000 / step))) : least;
}

/** Each card is drawn once, since a browser draws an SVG afresh every time. */
async function facesIn(scenes: readonly ClipScene[], pictureOf: ClipOrder['pictureOf']) {
  const cards = new Set(scenes.flatMap(({ piles }) => piles.flatMap(({ cards }) => cards)));
  const faces = [...cards]
    .filter((card) => card !== null)
    .map(async (card) => {
      const image = Object.assign(new Image(), { src: pictureOf(card) });
      await image.decode().catch(() => Promise.reject(new ClipFailed('no-pictures')));
      const face = new OffscreenCanvas(CARD.width, CARD.height);
      face.getContext('2d')!.drawImage(image, 0, 0, CARD.width, CARD.height);
      return [card, face] as const;
    });
  return new Map(await Promise.all(faces));
}

/** In the first codec that works, since a browser may offer one and then fail with it. */
async function encoded(frames: CanvasFrames, signal: AbortSignal) {
  for (const codec of CODECS) {
    const video = await fileOfCanvas(frames, { ...codec, bitrate: BITS_A_SECOND }).catch(
      () => null,
    );
    signal.throwIfAborted();
    if (video) return video;
  }
  throw new ClipFailed('no-encoder');
}

/** `onProgress` gets the share that is done. Rejects with `ClipFailed`, or when `signal` aborts. */
export async function makeClip(
  { script, span, footage, pictureOf, stem }: ClipOrder,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Clip> {
  if (typeof VideoEncoder === 'undefined') throw new ClipFailed('no-encoder');
  const recorded = await footage.piecesWithin(span);
  const pieces = recorded.filter(({ stacksOnly }) => stacksOnly);
  let leftOut: Clip['leftOut'] = pieces.length < recorded.length ? 'shows-room' : null;

  const perSecond = rateOf(pieces);
  const count = Math.round(((span.to - span.from) / 1000) * perSecond);
  const times = Array.from({ length: count }, (_, frame) => span.from + (frame * 1000) / perSecond);
  const scenes = times.map((t) => script.at(t));
  const shape = Math.max(0, ...pieces.map(({ format }) => format.codedHeight / format.codedWidth));
  const painter = new ClipPainter(
    scenes[0].players.length,
    shape,
    await facesIn(scenes, pictureOf),
  );

  // A footage of its own, so that the replay and the clip don't free each other's frames.
  const shown = new Footage(
    pieces.map(({ times }) => times[0]),
    async (from) => pieces.find(({ times }) => times[0] === from),
  );
  async function paint(frame: number): Promise<void> {
    signal.throwIfAborted();
    const still = await shown.frameAt(times[frame]).catch(() => void (leftOut = 'undecodable'));
    painter.paint(scenes[frame], still ?? null);
    shown.lookAhead(times[frame]);
    onProgress(frame / count);
  }
  const frames = { canvas: painter.canvas, count, perSecond, paint };
  const { bytes, extension } = await encoded(frames, signal).finally(() => shown.close());
  return {
    file: new File([bytes], `${stem}.${extension}`, { type: `video/${extension}` }),
    leftOut,
  };
}
