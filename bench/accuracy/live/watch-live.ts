import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { serve } from '../../../lib/cli/serve';
import type { Card } from '../../../lib/decks/deck';
import { cardName } from '../../../lib/decks/standard/card-names';
import { launchChromium } from '../../chromium';

/** Chromium plays a file of JPEG frames as its camera, at this rate. */
const FPS = 30;
/** The first frame is held while the models load, and the last so that the film doesn't restart. */
const HOLD_S = 4;

export interface Truth {
  seconds: number;
  calls: { type: string; t: number; card?: Card; player?: number }[];
}

/** A row of the page's list of calls. */
export interface ShownCall {
  /** When it appeared, in seconds of the video. */
  t: number;
  /** The card's name, if it has one. */
  card: string | null;
  words: string;
  stands: boolean;
}

export const truthOf = (video: string): Truth =>
  JSON.parse(readFileSync(video.replace(/\.\w+$/, '.truth.json'), 'utf8'));

// The camera's own count of frames is the clock, so time spent in any queue is part of a delay.
const NOTE_CALLS = `{
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  let track;
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    [track] = stream.getVideoTracks();
    return stream;
  };
  window.filmTime = () => (track ? track.stats.totalFrames / ${FPS} - ${HOLD_S} : -Infinity);
  const rows = new Map();
  new MutationObserver(() => {
    for (const row of document.querySelectorAll('[aria-label=Calls] > li')) {
      const card = row.querySelector('[role=img][aria-label]')?.ariaLabel ?? null;
      rows.set(row, { t: rows.get(row)?.t ?? filmTime(), card, words: row.textContent });
    }
  }).observe(document, { childList: true, subtree: true, characterData: true });
  window.shownCalls = () => [...rows].map(([row, call]) => ({ ...call, stands: row.isConnected }));
}`;

// The product always records, so the baseline is a browser that can't: no video, still or store.
const PREVENT_RECORDING = `
  window.VideoEncoder = undefined;
  OffscreenCanvasRenderingContext2D.prototype.putImageData = IDBFactory.prototype.open = () => {
    throw new DOMException('Switched off', 'SecurityError');
  };`;

/** A process keeps to the cores of the one that started it. `taskset` is Linux's. */
async function onOneCore<Started>(start: () => Promise<Started>): Promise<Started> {
  const taskset = (...mask: string[]): string =>
    execFileSync('taskset', ['-p', ...mask, `${process.pid}`], { encoding: 'utf8' });
  const [every] = /\S+$/.exec(taskset().trim())!;
  taskset('1');
  try {
    return await start();
  } finally {
    taskset(every);
  }
}

/** Linux shares a core equally among sessions, where `kernel.sched_autogroup_enabled` is set. */
const busyLoop = (): ChildProcess =>
  spawn('taskset', ['1', 'sh', '-c', 'while kill -0 $PPID; do :; done'], {
    detached: true,
    stdio: 'ignore',
  });

/** Plays a video to the production build as its camera, in real time. */
export async function watchLive(options: {
  video: string;
  /** The whole browser shares one core with two busy loops. */
  thirdOfCore?: boolean;
  unrecorded?: boolean;
}): Promise<ShownCall[]> {
  const folder = mkdtempSync(join(tmpdir(), 'speed-referee-live-'));
  const film = join(folder, 'camera.mjpeg');
  const hold = `start_mode=clone:start_duration=${HOLD_S}:stop_mode=clone:stop_duration=${HOLD_S}`;
  execFileSync('ffmpeg', [
    ...['-v', 'error', '-i', options.video, '-vf', `fps=${FPS},tpad=${hold}`],
    ...['-q:v', '2', '-pix_fmt', 'yuvj420p', '-f', 'mjpeg', film],
  ]);
  const site = await serve({ port: 0 });
  const launch = (): Promise<Browser> =>
    launchChromium([
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ]);
  const browser = await (options.thirdOfCore ? onOneCore(launch) : launch());
  const rivals = options.thirdOfCore ? [busyLoop(), busyLoop()] : [];
  try {
    const page = await browser.newPage();
    await page.addInitScript(NOTE_CALLS);
    if (options.unrecorded) await page.addInitScript(PREVENT_RECORDING);
    await page.goto(`${site.url}/referee/`);
    await page.getByRole('button', { name: 'Start the camera' }).click();
    const { seconds } = truthOf(options.video);
    const deadline = performance.now() + 3000 * (seconds + HOLD_S);
    while ((await page.evaluate<number>('filmTime()')) < seconds + 1) {
      if (performance.now() > deadline) throw new Error('The camera stopped giving frames.');
      await page.waitForTimeout(500);
    }
    return await page.evaluate<ShownCall[]>('shownCalls()');
  } finally {
    for (const rival of rivals) rival.kill();
    await browser.close();
    await site.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** From each card's landing to its row on the page, in milliseconds. Missed cards are left out. */
export function delaysOf(shown: ShownCall[], truth: Truth): number[] {
  return truth.calls.flatMap(({ t, card, player }) => {
    if (!card || player === undefined) return [];
    const row = shown.find((call) => call.card === cardName(card) && Math.abs(call.t - t - 1) < 2);
    return row ? [Math.max(0, 1000 * (row.t - t))] : [];
  });
}
