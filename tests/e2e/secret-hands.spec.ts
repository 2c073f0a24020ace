import { expect, test } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { readMatchFile } from '../../lib/matches/archive';
import { filmCamera } from './support/film-camera';
import { downloadBy, replayOf } from './support/replay';
import { fixtureVideo, tableOf } from './support/table';

/** Parts of a picture, as shares of it: left, top, right, bottom. */
const WHOLE = [0.1, 0.1, 0.9, 0.9];
const ABOVE_AND_BELOW = [
  [0, 0, 1, 0.12],
  [0, 0.88, 1, 1],
];
const CORNER = [0, 0, 0.08, 0.08];

/** The shares of a part that are a card's white, and that are anything but the cover's grey. */
async function seenIn(picture: Uint8Array, [left, top, right, bottom]: number[]) {
  const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  let [all, white, uncovered] = [0, 0, 0];
  for (let y = Math.ceil(top * info.height); y < bottom * info.height; y++) {
    for (let x = Math.ceil(left * info.width); x < right * info.width; x++, all++) {
      const pixel = [...data.subarray((y * info.width + x) * info.channels).subarray(0, 3)];
      white += +pixel.every((value) => value > 180);
      uncovered += +pixel.some((value) => Math.abs(value - 38) > 20);
    }
  }
  return { white: white / all, uncovered: uncovered / all };
}

const GAMES = [
  { game: 'speed', video: 'foul', from: 2, to: 5.6, hand: [0.66, 0.09, 0.79, 0.21] },
  { game: 'hexal', video: 'hexal-four', from: 0, to: 8, hand: [0.07, 0.27, 0.15, 0.44] },
];

for (const { game, video, from, to, hand } of GAMES) {
  test(`a face-up hand of ${game} reaches no screen or file during play`, async ({
    page,
  }, info) => {
    const camera = await filmCamera(page, fixtureVideo(video));
    const [table, replay] = [tableOf(page), replayOf(page)];
    const live = () => page.getByRole('img', { name: 'as the referee sees it' }).screenshot();
    await page.goto(`/referee/?game=${game}`);
    await expect(async () => {
      await table.button('Start the camera').click({ timeout: 2000 });
      await table.referee.waitFor({ timeout: 2000 });
    }).toPass();
    await camera.playTo(to, { from });
    await expect(table.calls.first()).toBeVisible();

    await test.step('the live picture shows the piles, and nothing where the hand is', async () => {
      await expect
        .poll(async () => (await seenIn(await live(), WHOLE)).white)
        .toBeGreaterThan(0.01);
      expect((await seenIn(await live(), hand)).uncovered).toBe(0);
      await page.screenshot({ path: info.outputPath('live.png') });
    });

    await test.step('the hand is there to be seen when the players ask to aim', async () => {
      await table.button('Settings').click();
      await page.getByRole('dialog').getByRole('button', { name: /^Move/ }).click();
      await expect.poll(async () => (await seenIn(await live(), hand)).white).toBeGreaterThan(0.1);
      await table.button('Cancel').click();
    });

    async function expectOnlyStacks(frame: Buffer) {
      expect((await seenIn(frame, WHOLE)).white).toBeGreaterThan(0.03);
      for (const part of ABOVE_AND_BELOW) expect((await seenIn(frame, part)).uncovered).toBe(0);
    }

    await test.step('a challenge shows only the stacks', async () => {
      await table.button('Challenge').click();
      await expectOnlyStacks(await replay.frame());
      await page.screenshot({ path: info.outputPath('challenge.png') });
      await page.keyboard.press('Escape');
    });

    await test.step('so do the stored video and the stills of a shared zip', async () => {
      await page.getByRole('link', { name: 'Matches' }).click();
      await page.getByRole('link', { name: /of video/ }).click();
      await replay.lines.last().click();
      await expectOnlyStacks(await replay.frame());
      await page.getByRole('button', { name: 'Share' }).click();
      const { path } = await downloadBy(page, 'zip');
      const [{ stills }] = await readMatchFile(new Blob([await readFile(path)]));
      expect(stills).not.toHaveLength(0);
      for (const { jpeg } of stills) expect((await seenIn(jpeg, CORNER)).uncovered).toBe(0);
    });
  });
}
