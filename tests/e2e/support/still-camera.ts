import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';

declare global {
  var showToCamera: (address: string) => Promise<void>;
  /** Set it to stop the frames, as a camera does that hangs. */
  var cameraHangs: boolean | undefined;
}

function installCamera(size: { width: number; height: number }) {
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d')!;
  let shown: CanvasImageSource = canvas;
  const draw = () => globalThis.cameraHangs || context.drawImage(shown, 0, 0);
  globalThis.showToCamera = async (src) => {
    const still = Object.assign(new Image(), { src });
    await still.decode();
    shown = await createImageBitmap(still);
    draw();
  };
  navigator.mediaDevices.getUserMedia = async () => {
    // A canvas sends a frame only when it is drawn on.
    setInterval(draw, 100);
    return canvas.captureStream();
  };
}

/**
 * A camera that shows one picture until it is given another, as a learner waits for the coach.
 * Call it before the page loads. It returns the way to show a picture, by its address.
 */
export async function stillCamera(page: Page, size = { width: 960, height: 540 }) {
  await page.addInitScript(installCamera, size);
  return (address: string) => page.evaluate((still) => showToCamera(still), address);
}

/** A `stillCamera` whose pictures are moments of a video, in seconds. */
export async function momentCamera(page: Page, video: string) {
  const show = await stillCamera(page);
  return (seconds: number) => {
    const jpeg = execFileSync('ffmpeg', [
      ...['-v', 'error', '-ss', `${seconds}`, '-i', video],
      ...['-frames:v', '1', '-q:v', '3', '-f', 'mjpeg', '-'],
    ]);
    return show(`data:image/jpeg;base64,${jpeg.toString('base64')}`);
  };
}
