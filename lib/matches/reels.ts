import type { Piece, VideoFormat } from './media';
import { fileOfPackets, readVideo, type VideoFile } from './video-container';

/** Pieces joined into a file that any player can open. Its frames are copied, never re-encoded. */
export interface Reel extends VideoFile {
  /** The capture time of its first frame. */
  from: number;
}

const LAST_FRAME_MS = 33;
/** A piece is decoded whole, so these bound the memory that a stranger's video can take. */
const MOST_FRAMES = 120;
const MOST_PIXELS = 1280 * 1280;

/** A reel's comment, when its pieces are `stacksOnly`. */
const STACKS_ONLY = 'Only the stacks';

const kindOf = ({ format, stacksOnly }: Piece): string =>
  [format.codec, format.codedWidth, format.codedHeight, format.description, stacksOnly].join();

async function join(pieces: readonly Piece[]): Promise<Reel> {
  const { format, stacksOnly } = pieces[0];
  const times = pieces.flatMap((piece) => piece.times);
  const packets = pieces
    .flatMap(({ frames }) =>
      frames.map((data, i) => ({ data, type: i ? 'delta' : 'key' }) as const),
    )
    .map((frame, i) => ({
      ...frame,
      timestamp: (times[i] - times[0]) / 1000,
      duration: ((times[i + 1] ?? times[i] + LAST_FRAME_MS) - times[i]) / 1000,
    }));
  return { from: times[0], ...(await fileOfPackets(format, packets, stacksOnly && STACKS_ONLY)) };
}

/** One reel, unless the picture changed size or the camera was changed. */
export function reelsOf(pieces: readonly Piece[]): Promise<Reel[]> {
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    const last = runs.at(-1)?.at(-1);
    const follows = last && piece.times[0] > last.times[last.times.length - 1];
    if (follows && kindOf(last) === kindOf(piece)) runs.at(-1)!.push(piece);
    else runs.push([piece]);
  }
  return Promise.all(runs.map(join));
}

/** Cuts a reel at its key frames. Throws when it is not a video as this app records them. */
export function piecesOf({ from, bytes }: Pick<Reel, 'from' | 'bytes'>): Promise<Piece[]> {
  return readVideo(bytes, async ({ config, comment, packets }) => {
    if (!/^(avc1|vp8)/.test(config.codec)) throw new Error('Unknown codec');
    const { codec, codedWidth = 0, codedHeight = 0, description } = config;
    if (codedWidth * codedHeight > MOST_PIXELS) throw new Error('Too large');
    const format: VideoFormat = { codec, codedWidth, codedHeight };
    if (description) format.description = new Uint8Array(description as Uint8Array);

    const mark = comment === STACKS_ONLY && { stacksOnly: true as const };

    const pieces: Piece[] = [];
    let last = -Infinity;
    for await (const packet of packets) {
      if (packet.type === 'key') pieces.push({ format, times: [], frames: [], ...mark });
      const piece = pieces.at(-1);
      const t = from + Math.round(packet.timestamp * 1000);
      if (!piece || !(t > last) || piece.times.length >= MOST_FRAMES) throw new Error('Re-encoded');
      piece.times.push((last = t));
      piece.frames.push(new Uint8Array(packet.data));
    }
    if (pieces.length === 0) throw new Error('No frames');
    return pieces;
  });
}
