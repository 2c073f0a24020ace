import { expect, type Page } from '@playwright/test';
import { fixtureVideo, tableOf } from './table';

export async function visitOnce(page: Page, home: string) {
  await page.goto(`${home}/`);
  await expect(page.getByText('It works offline.')).toBeVisible();
}

const goTo = (page: Page, name: string) =>
  page.getByRole('banner').getByRole('link', { name, exact: true }).click();

export async function refereeUntilFoul(page: Page) {
  const table = tableOf(page);
  await goTo(page, 'Referee');
  await page.getByLabel('Use a video instead').setInputFiles(fixtureVideo('foul'));
  await table.button('Faster').click();
  await expect(table.calls.filter({ hasText: 'Nine on a five' })).toHaveCount(1);
}
