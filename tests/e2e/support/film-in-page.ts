// Runs in the page, before the app. See film-camera.ts.
import { BufferSource, Input, MP4, VideoSampleSink } from 'mediabunny';

/** The referee passes over a frame that comes sooner, so the camera spares itself those. */
const CLOSEST_FRAMES_MS = 45;
/** Shorter timers are React's and the test tools', which must run while the film stands still. */
const SHORTEST_FILM_TIMER_MS = 500;

const realNow = performance.now.bind(performance);
const [realTimeout, realClear] = [setTimeout.bind(window), clearTimeout.bind(window)];
const moment = (ms: number) => new Promise((later) => realTimeout(later, ms));

/** While a camera is open, time passes only as it shows frames. */
let filmNow: number | null = null;
let skew = 0;
performance.now = () => filmNow ?? realNow() + skew;

const timers = new Map<number, number>();
window.setTimeout = (act, ms = 0, ...given) => {
  if (ms < SHORTEST_FILM_TIMER_MS) return realTimeout(act, ms, ...given);
  const due = performance.now() + ms;
  function check() {
    if (performance.now() < due) timers.set(id, realTimeout(check, 50));
    else act(...given);
  }
  const id = realTimeout(check, ms);
  return id;
};
window.clearTimeout = (id) => realClear(timers.get(id) ?? id);

let [unanswered, picturesRead] = [0, 0];
let wake = () => {};
window.Worker = class extends Worker {
  constructor(...given: ConstructorParameters<typeof Worker>) {
    super(...given);
    unanswered = 0;
    this.addEventListener('message', () => (unanswered--, wake()));
  }
  postMessage(message, handedOver) {
    unanswered++;
    if (handedOver?.length) picturesRead++;
    super.postMessage(message, handedOver);
  }
};

const encoders: VideoEncoder[] = [];
window.VideoEncoder = class extends VideoEncoder {
  constructor(init: VideoEncoderInit) {
    super(init);
    encoders.push(this);
  }
};

let screen: WritableStreamDefaultWriter<VideoFrame>;
/** Set while the page is waiting for a frame. */
let give: ((frame: VideoFrame) => void | Promise<void>) | null = null;
let endFrames = () => {};

navigator.mediaDevices.enumerateDevices = async () => [
  { kind: 'videoinput', deviceId: 'film', label: 'Film' },
];
navigator.mediaDevices.getUserMedia = async () => {
  const track = new MediaStreamTrackGenerator({ kind: 'video' });
  screen = track.writable.getWriter();
  filmNow = performance.now();
  track.stop = () => {
    if (track.readyState === 'ended') return;
    MediaStreamTrack.prototype.stop.call(track);
    [skew, filmNow, give] = [performance.now() - realNow(), null, null];
    endFrames();
  };
  return new MediaStream([track]);
};

window.MediaStreamTrackProcessor = class {
  readable = new ReadableStream(
    {
      start: (frames) => void (endFrames = () => frames.close()),
      pull: (frames) => {
        give = (frame) => frames.enqueue(new VideoFrame(frame, { timestamp: filmNow! * 1000 }));
        wake();
      },
    },
    { highWaterMark: 0 },
  );
};

const toScreen = (frame: VideoFrame) =>
  screen.write(new VideoFrame(frame, { timestamp: realNow() * 1000 }));

const { requestVideoFrameCallback } = HTMLVideoElement.prototype;
HTMLVideoElement.prototype.requestVideoFrameCallback = function (take) {
  give = async (frame) => {
    const shown = new Promise((seen) => requestVideoFrameCallback.call(this, seen));
    // A video element drops what it is given while it starts, or is moved about the page.
    do await toScreen(frame);
    while (!(await Promise.race([shown, moment(200)])));
    take(filmNow, { captureTime: filmNow });
  };
  wake();
};

/** Resolves when the page wants a frame, and its reader and its recorder have nothing to do. */
async function pageIsIdle() {
  do await Promise.race([new Promise<void>((woken) => (wake = woken)), moment(10)]);
  while (!give || unanswered > 0 || encoders.some(({ encodeQueueSize }) => encodeQueueSize > 1));
}

/** A page that is still loading its reader drops the frame, and is shown it again. */
async function show(frame: VideoFrame, afterMs: number) {
  if (!give || unanswered > 0) await pageIsIdle();
  for (const before = picturesRead; picturesRead === before; afterMs = 1) {
    const giving = give!;
    [give, filmNow] = [null, filmNow! + afterMs];
    await giving(frame);
    await pageIsIdle();
    if (picturesRead === before) await moment(5);
    if (unanswered > 0) await pageIsIdle();
  }
}

let film: VideoSampleSink;
let last: { frame: VideoFrame; ms: number } | undefined;

window.filmCamera = {
  async load(base64: string) {
    const source = new BufferSource(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    film = new VideoSampleSink(await new Input({ source, formats: [MP4] }).getPrimaryVideoTrack());
  },

  async play([from, to]: number[]) {
    // A film that is wound back goes on from the same moment of the clock.
    if (last && last.ms > from * 1000) last.ms = from * 1000 - CLOSEST_FRAMES_MS;
    for await (const sample of film.samples(from, to)) {
      const ms = sample.timestamp * 1000;
      const afterMs = ms - (last?.ms ?? ms - CLOSEST_FRAMES_MS);
      if (afterMs >= CLOSEST_FRAMES_MS - 0.01) {
        last?.frame.close();
        last = { frame: sample.toVideoFrame(), ms };
        await show(last.frame, afterMs);
      }
      sample.close();
    }
    await toScreen(last!.frame);
  },

  async hold(seconds: number) {
    for (let ms = 0; ms < seconds * 1000; ms += 100) await show(last!.frame, 100);
  },
};
