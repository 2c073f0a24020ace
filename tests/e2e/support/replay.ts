import { expect, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import sharp from 'sharp';

/** A replay or a challenge, as the players see it. */
export function replayOf(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const video = page.getByRole('img', { name: 'Recorded video' });
  return {
    button,
    video,
    result: page.getByRole('status', { name: 'Result' }),
    verdict: page.getByRole('region', { name: 'Verdict' }),
    lines: page.getByRole('list', { name: 'Calls of this game' }).getByRole('button'),
    drawn: page.getByRole('group', { name: 'Drawn table' }),
    time: page.getByRole('timer', { name: 'Time' }),

    /** The capture time of the frame on show, once the video has caught up with the timeline. */
    async frameTime() {
      const t = Number(await page.getByRole('slider', { name: 'Timeline' }).inputValue());
      const shown = async () => Number(await video.getAttribute('data-t'));
      await expect.poll(async () => Math.abs(t - (await shown()))).toBeLessThan(250);
      return shown();
    },

    async frame() {
      await this.frameTime();
      const address = await video.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
      return Buffer.from(address.split(',')[1], 'base64');
    },
  };
}

/** Clicks a button that saves a file, and gives the file's name and where it was put. */
export async function downloadBy(page: Page, name: string) {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  const download = await saved;
  return { name: download.suggestedFilename(), path: await download.path() };
}

export const cli = (...args: string[]) =>
  JSON.parse(execFileSync('node', ['scripts/cli.js', ...args, '--json'], { encoding: 'utf8' }));

/** Reads the pile at a place in a frame, given in shares of its width and height. */
export async function cardIn(frame: Buffer, [x, y]: number[], file: string) {
  const { width, height } = await sharp(frame).metadata();
  const side = Math.round(width / 4);
  const [left, top] = [x * width, y * height].map((middle) => Math.round(middle - side / 2));
  await sharp(frame).extract({ left, top, width: side, height: side }).toFile(file);
  return cli('read', file).card;
}
