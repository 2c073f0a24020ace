import type { Feed, Frame } from './feed';
import type { FrameGrabber } from './frame-grabber';
import { Trouble, type TroubleKind } from './trouble';

declare const MediaStreamTrackProcessor:
  | (new (init: { track: MediaStreamTrack; maxBufferSize: number }) => {
      readable: ReadableStream<VideoFrame>;
    })
  | undefined;

const WANTED = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 30 } };
/** Rides out a busy moment of the page. More would use up the camera's own buffers. */
const BUFFERED_FRAMES = 6;

const REFUSALS: Record<string, TroubleKind> = {
  NotAllowedError: 'camera-denied',
  SecurityError: 'camera-denied',
  NotFoundError: 'camera-missing',
  OverconstrainedError: 'camera-missing',
};

function refusal({ name, message }: Error): TroubleKind {
  const kind = REFUSALS[name] ?? 'camera-busy';
  // Chrome tells the two apart only in words: "Permission denied by system".
  return kind === 'camera-denied' && message.includes('by system') ? 'camera-system' : kind;
}

async function requestStream(deviceId?: string): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw new Trouble('camera-insecure');
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' };
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...WANTED, ...which } });
  } catch (error) {
    const kind = refusal(error as Error);
    if (kind === 'camera-missing' && deviceId) return requestStream();
    throw new Trouble(kind);
  }
}

/** Every frame with the camera's own timestamp, even while the tab is hidden. */
async function* processedFrames(frames: ReadableStream<VideoFrame>, grabber: FrameGrabber) {
  const reader = frames.getReader();
  let offset: number | undefined;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const frame = next.value;
    const stamp = frame.timestamp / 1000;
    offset ??= performance.now() - stamp;
    const picture =
      (await grabber.copy(frame)) ??
      grabber.draw({ width: frame.displayWidth, height: frame.displayHeight }, (context, ...size) =>
        context.drawImage(frame, 0, 0, ...size),
      );
    frame.close();
    yield { picture, t: stamp + offset };
  }
}

/** The frames that the video element shows, for browsers with no track processor. */
async function* shownFrames(video: HTMLVideoElement, ended: AbortSignal, grabber: FrameGrabber) {
  let deliver: (t: number | null) => void = () => {};
  ended.addEventListener('abort', () => deliver(null));
  while (!ended.aborted) {
    const t = await new Promise<number | null>((resolve) => {
      deliver = resolve;
      video.requestVideoFrameCallback((now, { captureTime }) => resolve(captureTime ?? now));
    });
    if (t === null || !video.videoWidth) continue;
    const shown = { width: video.videoWidth, height: video.videoHeight };
    const picture = grabber.draw(shown, (context, ...size) =>
      context.drawImage(video, 0, 0, ...size),
    );
    yield { picture, t };
  }
}

export async function openCamera(grabber: FrameGrabber, deviceId?: string): Promise<Feed> {
  const stream = await requestStream(deviceId);
  const [track] = stream.getVideoTracks();
  const ended = new AbortController();
  track.addEventListener('ended', () => ended.abort());

  const screen = document.createElement('video');
  Object.assign(screen, { srcObject: stream, muted: true, playsInline: true });
  const play = () => void (ended.signal.aborted || screen.play().catch(() => {}));
  // Moving the element about the page pauses it.
  screen.addEventListener('pause', play);
  play();

  return {
    screen,
    stream,
    async *frames(): AsyncGenerator<Frame> {
      if (typeof MediaStreamTrackProcessor === 'undefined') {
        yield* shownFrames(screen, ended.signal, grabber);
      } else {
        const processor = new MediaStreamTrackProcessor({ track, maxBufferSize: BUFFERED_FRAMES });
        yield* processedFrames(processor.readable, grabber);
      }
      throw new Trouble('camera-unplugged');
    },
    close() {
      ended.abort();
      track.stop();
    },
  };
}
