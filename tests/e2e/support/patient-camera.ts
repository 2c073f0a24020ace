import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';

declare global {
  var showToCamera: (jpeg: string) => Promise<void>;
  /** Set it to stop the frames, as a camera does that hangs. */
  var cameraHangs: boolean | undefined;
}

function installCamera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 960, height: 540 });
  const context = canvas.getContext('2d')!;
  let shown: CanvasImageSource = canvas;
  const draw = () => globalThis.cameraHangs || context.drawImage(shown, 0, 0, 960, 540);
  globalThis.showToCamera = async (jpeg) => {
    const still = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}` });
    await still.decode();
    shown = still;
    draw();
  };
  navigator.mediaDevices.getUserMedia = async () => {
    // A canvas sends a frame only when it is drawn on.
    setInterval(draw, 100);
    return canvas.captureStream();
  };
}

/**
 * A camera that shows one moment of a video until it is given another, as a learner waits for
 * the coach. Call it before the page loads. It returns the way to choose the moment.
 */
export async function patientCamera(page: Page, video: string) {
  await page.addInitScript(installCamera);
  return async (seconds: number) => {
    const jpeg = execFileSync('ffmpeg', [
      ...['-v', 'error', '-ss', `${seconds}`, '-i', video],
      ...['-frames:v', '1', '-q:v', '3', '-f', 'mjpeg', '-'],
    ]);
    await page.evaluate((still) => showToCamera(still), jpeg.toString('base64'));
  };
}
