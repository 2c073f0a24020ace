import { expect, type Page } from '@playwright/test';
import { tableOf } from './table';

/** Set SHOTS to a folder, to look at each size. */
export async function shoot(page: Page, name: string) {
  if (!process.env.SHOTS) return;
  const before = page.viewportSize()!;
  for (const [width, height] of [
    [1920, 1080],
    [1280, 800],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    const path = `${process.env.SHOTS}/${name}-${width}.png`;
    await page.screenshot({ path, omitBackground: true, animations: 'disabled' });
  }
  await page.setViewportSize(before);
}

export async function pair(camera: Page, screen: Page) {
  await tableOf(screen).button('Show a code').click();
  const code = await screen.getByRole('status', { name: 'Code' }).innerText();
  await shoot(screen, 'code');
  await tableOf(camera).button('Second screen').click();
  await camera.getByLabel('The code on that screen').fill(code.toLowerCase());
  await tableOf(camera).button('Pair').click();
  await expect(screen.getByRole('heading', { name: 'Waiting for the camera' })).toBeVisible();
}
