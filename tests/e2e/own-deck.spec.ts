import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { momentCamera } from './support/still-camera';
import { fixtureVideo, tableOf } from './support/table';

test('learns the cards that are shown, keeps them, and forgets them', async ({ page }) => {
  const show = await momentCamera(page, fixtureVideo('five-cards'));
  const table = tableOf(page);
  await table.open();
  await show(2);
  await table.button('Teach it your deck').click();
  await expect(page.getByText('7 of 52 seen')).toBeVisible();
  await expectAccessible(page);

  await table.button('three of diamonds').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Leave it out' }).click();
  await table.button('It missed a joker').click();
  await page.getByRole('dialog').getByRole('img', { name: 'Picture' }).first().click();
  await expect(table.button('joker')).toBeVisible();
  await expect(page.getByText('5 of 52 seen')).toBeVisible();
  await table.button('Keep 6 cards').click();
  await expect(table.referee).toBeVisible();

  await page.reload();
  await show(2);
  await table.button('Teach it your deck').click();
  await expect(page.getByText('already knows 6 cards')).toBeVisible();
  await table.button('Forget them').click();
  await expect(page.getByText('already knows')).toHaveCount(0);
});

test('a card corrected in play is learned', async ({ page }) => {
  const table = tableOf(page);
  await table.open();
  await table.hurryThrough('foul');
  await table.top('right').click();
  await table.button('king of hearts').click();
  await table.button('Close').click();

  await table.button('Teach it your deck').click();
  await expect(page.getByText('already knows 1 card of your deck')).toBeVisible();
});
