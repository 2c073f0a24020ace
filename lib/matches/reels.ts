import {
  BufferSource,
  BufferTarget,
  EncodedPacket,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  Input,
  MP4,
  Mp4OutputFormat,
  Output,
  WEBM,
  WebMOutputFormat,
} from 'mediabunny';
import type { Bytes, Piece, VideoFormat } from './media';

/** Pieces joined into a file that any player can open. Its frames are copied, never re-encoded. */
export interface Reel {
  /** The capture time of its first frame. */
  from: number;
  extension: 'mp4' | 'webm';
  bytes: Bytes;
}

const LAST_FRAME_MS = 33;
/** A piece is decoded whole, so these bound the memory that a stranger's video can take. */
const MOST_FRAMES = 120;
const MOST_PIXELS = 1280 * 1280;

const formatKey = ({ codec, codedWidth, codedHeight, description }: VideoFormat): string =>
  [codec, codedWidth, codedHeight, description].join();

async function join(pieces: readonly Piece[]): Promise<Reel> {
  const { format } = pieces[0];
  const avc = format.codec.startsWith('avc');
  const target = new BufferTarget();
  const output = new Output({
    format: avc ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat(),
    target,
  });
  const source = new EncodedVideoPacketSource(avc ? 'avc' : 'vp8');
  output.addVideoTrack(source);
  await output.start();

  const times = pieces.flatMap((piece) => piece.times);
  const frames = pieces.flatMap((piece) => piece.frames.map((data, i) => ({ data, key: i === 0 })));
  for (const [i, { data, key }] of frames.entries()) {
    const lasts = (times[i + 1] ?? times[i] + LAST_FRAME_MS) - times[i];
    const at = (times[i] - times[0]) / 1000;
    const packet = new EncodedPacket(data, key ? 'key' : 'delta', at, lasts / 1000);
    await source.add(packet, { decoderConfig: format });
  }
  await output.finalize();
  return { from: times[0], extension: avc ? 'mp4' : 'webm', bytes: new Uint8Array(target.buffer!) };
}

/** One reel, unless the picture changed size or the camera was changed. */
export function reelsOf(pieces: readonly Piece[]): Promise<Reel[]> {
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    const last = runs.at(-1)?.at(-1);
    const follows = last && piece.times[0] > last.times[last.times.length - 1];
    if (follows && formatKey(last.format) === formatKey(piece.format)) runs.at(-1)!.push(piece);
    else runs.push([piece]);
  }
  return Promise.all(runs.map(join));
}

/** Cuts a reel at its key frames. Throws when it is not a video as this app records them. */
export async function piecesOf({ from, bytes }: Pick<Reel, 'from' | 'bytes'>): Promise<Piece[]> {
  const input = new Input({ source: new BufferSource(bytes), formats: [MP4, WEBM] });
  try {
    const track = await input.getPrimaryVideoTrack();
    const config = await track?.getDecoderConfig();
    if (!track || !config || !/^(avc1|vp8)/.test(config.codec)) throw new Error('Unknown codec');
    const { codec, codedWidth = 0, codedHeight = 0, description } = config;
    if (codedWidth * codedHeight > MOST_PIXELS) throw new Error('Too large');
    const format: VideoFormat = { codec, codedWidth, codedHeight };
    if (description) format.description = new Uint8Array(description as Uint8Array);

    const pieces: Piece[] = [];
    let last = -Infinity;
    for await (const packet of new EncodedPacketSink(track).packets()) {
      if (packet.type === 'key') pieces.push({ format, times: [], frames: [] });
      const piece = pieces.at(-1);
      const t = from + Math.round(packet.timestamp * 1000);
      if (!piece || !(t > last) || piece.times.length >= MOST_FRAMES) throw new Error('Re-encoded');
      piece.times.push((last = t));
      piece.frames.push(new Uint8Array(packet.data));
    }
    if (pieces.length === 0) throw new Error('No frames');
    return pieces;
  } finally {
    input.dispose();
  }
}
