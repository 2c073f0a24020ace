// Bundled into a blank page by in-chromium.ts.
import { FrameGrabber } from '../../../lib/browser/capture/frame-grabber';
import { openVideo } from '../../../lib/browser/capture/video-feed';
import { startNetworks, type Backend } from '../../../lib/vision/runtime/backend';
import { costsOf, type Costs } from './costs';

async function measure(backend: Backend): Promise<Costs> {
  const { networks } = await startNetworks({
    files: async (path) => (await fetch(`/models/${path}`)).arrayBuffer(),
    wasmFolder: '/wasm/',
    backends: [backend],
  });
  const grabber = new FrameGrabber();
  const feed = await openVideo(grabber, { video: '/video', name: 'video' }, () => true);
  async function* frames() {
    for await (const frame of feed.frames()) {
      yield frame;
      grabber.release(frame.picture);
    }
  }
  return costsOf(networks, frames());
}

declare global {
  var measureCosts: typeof measure;
}
globalThis.measureCosts = measure;
