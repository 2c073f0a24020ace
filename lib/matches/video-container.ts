import {
  BufferSource,
  BufferTarget,
  CanvasSource,
  EncodedPacket,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  Input,
  MP4,
  Mp4OutputFormat,
  Output,
  Quality,
  WEBM,
  WebMOutputFormat,
  type VideoSource,
} from 'mediabunny';
import type { Bytes, VideoFormat } from './media';

type Codec = 'avc' | 'vp8' | 'vp9';

/** A silent video that any player can open: an MP4 for H.264, and otherwise a WebM. */
export interface VideoFile {
  extension: 'mp4' | 'webm';
  bytes: Bytes;
}

/** An encoded frame. Its times are in seconds from the start of the file. */
interface Packet {
  data: Uint8Array;
  type: 'key' | 'delta';
  timestamp: number;
  duration: number;
}

export interface CanvasFrames {
  canvas: OffscreenCanvas;
  count: number;
  perSecond: number;
  /** Puts a frame on the canvas. They are asked for in order. */
  paint(frame: number): Promise<void>;
}

async function written(
  codec: Codec,
  source: VideoSource,
  { frameRate, comment }: { frameRate?: number; comment?: string },
  addFrames: () => Promise<void>,
): Promise<VideoFile> {
  const mp4 = codec === 'avc';
  const target = new BufferTarget();
  const output = new Output({
    format: mp4 ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat(),
    target,
  });
  output.addVideoTrack(source, { frameRate });
  if (comment) output.setMetadataTags({ comment });
  try {
    await output.start();
    await addFrames();
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return { extension: mp4 ? 'mp4' : 'webm', bytes: new Uint8Array(target.buffer!) };
}

export function fileOfPackets(format: VideoFormat, packets: readonly Packet[], comment?: string) {
  const codec = format.codec.startsWith('avc') ? 'avc' : 'vp8';
  const source = new EncodedVideoPacketSource(codec);
  return written(codec, source, { comment }, async () => {
    for (const { data, type, timestamp, duration } of packets)
      await source.add(new EncodedPacket(data, type, timestamp, duration), {
        decoderConfig: format,
      });
  });
}

/** Rejects when the browser can't encode it so, or when `paint` does. */
export function fileOfCanvas(
  { canvas, count, perSecond, paint }: CanvasFrames,
  { bitrate, ...encoding }: { codec: Codec; fullCodecString?: string; bitrate: number },
) {
  const source = new CanvasSource(canvas, { ...encoding, quality: new Quality({ bitrate }) });
  return written(encoding.codec, source, { frameRate: perSecond }, async () => {
    for (let frame = 0; frame < count; frame++) {
      await paint(frame);
      await source.add(frame / perSecond, 1 / perSecond);
    }
  });
}

interface Contents {
  config: VideoDecoderConfig;
  comment?: string;
  packets: AsyncIterable<Packet>;
}

/** Rejects when the bytes hold no video. */
export async function readVideo<Read>(bytes: Bytes, read: (contents: Contents) => Promise<Read>) {
  const input = new Input({ source: new BufferSource(bytes), formats: [MP4, WEBM] });
  try {
    const track = await input.getPrimaryVideoTrack();
    const config = await track?.getDecoderConfig();
    if (!track || !config) throw new Error('No video');
    const { comment } = await input.getMetadataTags();
    return await read({ config, comment, packets: new EncodedPacketSink(track).packets() });
  } finally {
    input.dispose();
  }
}
