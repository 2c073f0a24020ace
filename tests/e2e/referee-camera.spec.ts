import { expect, test } from '@playwright/test';
import { filmCamera } from './support/film-camera';
import { momentCamera } from './support/still-camera';
import { fixtureVideo, tableOf } from './support/table';

test('follows a camera through its video element, and pauses', async ({ page }) => {
  const camera = await filmCamera(page, fixtureVideo('foul'));
  await page.addInitScript('delete window.MediaStreamTrackProcessor');
  const table = tableOf(page);
  await table.open();
  await table.button('Start the camera').click();
  await camera.playTo(8, { from: 2 });
  await expect(table.latest).toContainText('Nine on a five. Sam, take it back.');

  await table.button('Overrule').click();
  await expect(table.calls.first()).toContainText('corrected');
  await expect(table.calls.filter({ hasText: 'Foul' })).toHaveCount(0);

  await table.button('Pause').click();
  await expect(table.referee).toHaveText('Paused');
  await table.button('Resume').click();
  await camera.hold(1);
  await expect(table.latest).toHaveText('Watching again. Play on.');
});

test('takes the piles from handles moved by pointer and by keyboard', async ({ page }) => {
  const show = await momentCamera(page, fixtureVideo('no-deal'));
  const table = tableOf(page);
  await table.open();
  await show(1);
  await table.button('Start the camera').click();
  await expect(table.referee).toHaveText('Looking for the deal');
  await table.button('Place the piles by hand').click();

  const [side, centre] = [table.button('Left side pile'), table.button('Left centre pile')];
  const { x, y } = (await side.boundingBox())!;
  await side.press('Shift+ArrowLeft');
  expect((await side.boundingBox())!.x).toBeLessThan(x - 20);
  await centre.hover();
  await page.mouse.down();
  await page.mouse.move(x + 160, y + 80);
  await page.mouse.up();
  expect((await centre.boundingBox())!.y).toBeGreaterThan(y + 40);

  await table.button('Done').click();
  await expect(table.latest).toContainText('Ready. Turn the centre cards.');
});
