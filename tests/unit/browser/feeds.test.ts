import { openAsBlob } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openCamera } from '../../../lib/browser/capture/camera-feed';
import { FrameGrabber } from '../../../lib/browser/capture/frame-grabber';
import { openVideo } from '../../../lib/browser/capture/video-feed';

const DEMO = 'public/demo/demo.mp4';
const open = (video: Blob | string) =>
  openVideo(new FrameGrabber(), { video, name: 'A video' }, () => false);

afterEach(() => vi.unstubAllGlobals());

describe('a camera that is refused', () => {
  it.each([
    ['Permission denied', /beside the address/],
    ['Permission denied by system', /device’s own privacy settings/],
  ])('with Chrome’s "%s" has its own way out', async (words, wayOut) => {
    const getUserMedia = () => Promise.reject(new DOMException(words, 'NotAllowedError'));
    vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
    await expect(openCamera(new FrameGrabber())).rejects.toMatchObject({
      wayOut: expect.stringMatching(wayOut),
    });
  });
});

describe('a video that can’t be decoded', () => {
  it('is not blamed where there is no VideoDecoder, as in Firefox for Android', async () => {
    await expect(open(await openAsBlob(DEMO))).rejects.toThrow('lacks a video decoder');
  });

  it('is to be converted only if it is the player’s own', async () => {
    vi.stubGlobal('VideoDecoder', { isConfigSupported: async () => ({ supported: false }) });
    vi.stubGlobal('fetch', async () => new Response(await openAsBlob(DEMO)));
    await expect(open(await openAsBlob(DEMO))).rejects.toMatchObject({ kind: 'video-codec' });
    await expect(open('/demo/demo.mp4')).rejects.toMatchObject({ kind: 'video-decoder' });
  });
});

describe('a BGRA frame', () => {
  /** One pixel. WebKit's `copyTo` gives the frame's own bytes, whatever format is asked for. */
  function redFrame(obeysFormat: boolean) {
    class Frame {
      displayWidth = 1;
      displayHeight = 1;
      visibleRect = { width: 1, height: 1 };
      constructor(private readonly bgra: Uint8Array) {}
      async copyTo(into: Uint8Array) {
        const [blue, green, red, alpha] = this.bgra;
        into.set(obeysFormat ? [red, green, blue, alpha] : this.bgra);
        return [{ offset: 0, stride: 4 }];
      }
      close() {}
    }
    vi.stubGlobal('VideoFrame', Frame);
    return new Frame(Uint8Array.of(0, 0, 200, 255));
  }

  it('is copied where the browser converts it', async () => {
    const picture = await new FrameGrabber().copy(redFrame(true));
    expect([...picture!.data]).toEqual([200, 0, 0, 255]);
  });

  it('is left to the canvas in WebKit, which would swap red and blue', async () => {
    expect(await new FrameGrabber().copy(redFrame(false))).toBeNull();
  });
});
