import { test as base, type BrowserContext, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from '../../../scripts/steps/test-programs.js';

export interface Film {
  /** The stretch of the video to show, in seconds. */
  from?: number;
  to?: number;
  /** Seconds to hold the first and the last frame. Chromium then starts the film again. */
  holdFirst?: number;
  holdLast?: number;
  /** False refuses the page's request for the camera. */
  allow?: boolean;
  /** More of Chromium's switches. */
  args?: string[];
}

/** Chromium plays a file of JPEG frames as its camera, at 30 a second. */
function encodeForChromium(source: string, target: string, film: Film) {
  const { from = 0, to, holdFirst = 0, holdLast = 2 } = film;
  const hold = `start_mode=clone:start_duration=${holdFirst}:stop_mode=clone:stop_duration=${holdLast}`;
  const filters = ['setpts=PTS-STARTPTS', 'fps=30:eof_action=pass', `tpad=${hold}`];
  const stretch = [...(from ? ['-ss', `${from}`] : []), ...(to ? ['-to', `${to}`] : [])];
  execFileSync('ffmpeg', [
    ...['-v', 'error', ...stretch, '-i', source, '-vf', filters.join(',')],
    ...['-q:v', '3', '-pix_fmt', 'yuvj420p', '-f', 'mjpeg', target],
  ]);
}

/** The film starts when the camera opens, so a slow machine must have loaded its models by then. */
function openCameraAfterModels() {
  let loaded: Promise<unknown> | undefined;
  window.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      loaded = new Promise((resolve) => {
        for (const event of ['message', 'error']) this.addEventListener(event, resolve);
      });
    }
  };
  const { mediaDevices } = navigator;
  const open = mediaDevices?.getUserMedia.bind(mediaDevices);
  if (open) mediaDevices.getUserMedia = async (wanted) => (await loaded, open(wanted));
}

/** `cameraPage(video)` opens a browser with Chromium's own camera, which waits for nobody. */
export const test = base.extend<{ cameraPage: (source: string, film?: Film) => Promise<Page> }>({
  cameraPage: async ({ playwright, launchOptions, baseURL, viewport }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'speed-referee-camera-'));
    const contexts: BrowserContext[] = [];
    await use(async (source, film = {}) => {
      const frames = join(folder, `${contexts.length}.mjpeg`);
      encodeForChromium(source, frames, film);
      const browser = await playwright.chromium.launch({
        ...launchOptions,
        // The headless shell asks for no permissions, and keeps no screen awake.
        executablePath: await findChromium(),
        args: [
          ...launchOptions.args!,
          film.allow === false ? '--deny-permission-prompts' : '--use-fake-ui-for-media-stream',
          '--use-fake-device-for-media-stream',
          `--use-file-for-fake-video-capture=${frames}`,
          ...(film.args ?? []),
          // A busy machine would spend a minute trying WebGL in software.
          '--disable-software-rasterizer',
        ],
      });
      const context = await browser.newContext({ baseURL, viewport });
      contexts.push(context);
      await context.addInitScript(openCameraAfterModels);
      return context.newPage();
    });
    for (const context of contexts) await context.browser()?.close();
    rmSync(folder, { recursive: true, force: true });
  },
});

export { expect } from '@playwright/test';
