import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { filmCamera } from './support/film-camera';
import { expect, test } from './support/real-time-camera';
import { fixtureVideo, tableOf } from './support/table';

type Socket = 'in' | 'out' | 'busy';

/** The film camera has no cable, so this makes the browser answer as if it had one. */
async function giveCameraACable(page: Page, first: Socket) {
  await page.addInitScript((socket) => {
    const devices = navigator.mediaDevices;
    if (!devices) return;
    const open = devices.getUserMedia.bind(devices);
    const list = devices.enumerateDevices.bind(devices);
    let track: MediaStreamTrack | undefined;
    devices.enumerateDevices = async () => (socket === 'out' ? [] : list());
    devices.getUserMedia = async (wanted) => {
      if (socket === 'out') throw new DOMException('', 'NotFoundError');
      if (socket === 'busy') throw new DOMException('', 'NotReadableError');
      const stream = await open(wanted);
      [track] = stream.getVideoTracks();
      return stream;
    };
    addEventListener('cable', (event) => {
      socket = (event as CustomEvent).detail;
      if (socket === 'out') track?.stop();
      if (socket === 'out') track?.dispatchEvent(new Event('ended'));
      devices.dispatchEvent(new Event('devicechange'));
    });
  }, first);
  return (detail: Socket) =>
    page.evaluate((detail) => dispatchEvent(new CustomEvent('cable', { detail })), detail);
}

test('a denied camera', async ({ cameraPage }) => {
  const page = await cameraPage(fixtureVideo('no-deal'), { allow: false, to: 0.1, holdLast: 0 });
  const table = tableOf(page);
  await table.open();
  await table.button('Start the camera').click();
  await expect(table.problem).toContainText(/The camera is blocked.*Allow the camera/);
  await expectAccessible(page);
  await table.button('Go back').click();
  await expect(table.button('Start the camera')).toBeVisible();
});

test('a camera that is busy, missing, plugged in late, then unplugged', async ({ page }) => {
  const camera = await filmCamera(page, fixtureVideo('foul'));
  const plug = await giveCameraACable(page, 'busy');
  const table = tableOf(page);
  await table.open();
  await table.button('Start the camera').click();
  await expect(table.problem).toContainText(/The camera is busy.*Close that one/);

  await plug('out');
  await table.button('Try again').click();
  await expect(table.problem).toContainText(/No camera was found.*Plug one in/);

  await plug('in');
  await camera.playTo(5.7, { from: 2 });
  await camera.hold(1);
  await expect(table.calls).toHaveCount(3);

  await plug('out');
  await expect(table.problem).toContainText(/The camera was unplugged.*game so far is kept/);
  await expect(table.referee).toHaveText('Can’t see');
  await expect(table.calls.filter({ hasText: 'King on a queen' })).toHaveCount(1);
  await plug('in');
  await expect(table.problem).toHaveCount(0);
});

test('a file that is no video, a video cut short, and one with no deal', async ({ page }) => {
  const table = tableOf(page);
  const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'video/mp4' });
  await table.open();
  await page.getByLabel('Use a video instead').setInputFiles(file('notes.mp4', Buffer.from('Hi')));
  await expect(table.problem).toContainText(/That file is not an MP4.*notes\.mp4.*such as AVI/);

  const whole = readFileSync(fixtureVideo('no-deal'));
  const cut = file('cut.mp4', whole.subarray(0, whole.length / 2));
  await page.getByLabel('Choose another').setInputFiles(cut);
  await expect(table.problem).toContainText(/The video is damaged.*cut\.mp4/);

  await page.getByLabel('Choose another').setInputFiles(fixtureVideo('no-deal'));
  await expect(table.problem).toContainText(/no deal in it.*four stacks/);
});

test('a model that fails to load, and then loads', async ({ page, context }) => {
  await context.route('**/models/reader/weights.bin', (route) => route.fulfill({ status: 404 }));
  const table = tableOf(page);
  await table.open();
  await page.getByLabel('Use a video instead').setInputFiles(fixtureVideo('foul'));
  await expect(table.problem).toContainText(/The card reader could not be loaded.*models\/reader/);

  await context.unrouteAll();
  await table.button('Try again').click();
  await expect(table.calls.first()).toBeVisible();
});
