import { expect, type Page } from '@playwright/test';

/** The button of a place at the table, such as "Near player", or of "Who is learning". */
export const placeOf = (page: Page, place: string) =>
  page.getByRole('button', { name: new RegExp(`^${place}`) }).last();

/** Chooses a player there, adding them if they are new. */
export async function choose(page: Page, place: string, name: string) {
  const list = page.getByRole('group', { name: 'Players', exact: true });
  // The built page shows the button before it works.
  await expect(async () => {
    if (!(await list.isVisible())) await placeOf(page, place).click();
    await list.waitFor({ timeout: 2000 });
  }).toPass();
  const known = list.getByRole('button', { name, exact: true });
  if (await known.count()) return known.press('Enter');
  await page.getByLabel('Someone new').fill(name);
  await page.keyboard.press('Enter');
  // The released matches' players may have reached the list just now.
  const same = page.getByRole('button', { name: 'The same' });
  if (await same.count()) await same.press('Enter');
}
