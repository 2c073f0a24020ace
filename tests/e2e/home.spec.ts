import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { tableOf } from './support/table';

test('the demo referees a rendered game, and only then loads the models', async ({ page }) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const modelFiles = () => fetched.filter((url) => /\/(models|wasm)\//.test(url));
  const table = tableOf(page);
  await page.goto('/');
  await expectAccessible(page);
  expect([...page.workers(), ...modelFiles()]).toEqual([]);

  await table.button('Watch the demo').click();
  await expect(page.getByText('Rendered video')).toBeVisible();
  await table.button('Faster').click();
  await expect(table.latest).toContainText('Sam wins!', { timeout: 120_000 });
  await expect(table.calls.filter({ hasText: 'Foul' })).toHaveText([/Alex, take it back/]);
  expect(modelFiles()).not.toEqual([]);

  await table.button('Close').click();
  await expect(table.button('Watch the demo')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
});
