import { expect, test } from '@playwright/test';
import { releasedPath } from '../support/released';
import { expectAccessible } from './support/accessibility';
import { deviceWith, matchOf, storedOn } from './support/device';
import { downloadBy } from './support/replay';

const WARNING = 'This browser may clear your data';

/** Whether Chromium agrees depends on how the site has been used, so the tests answer for it. */
function answerPersist(granted: boolean) {
  navigator.storage.persist = async () => ((window.askedToPersist = true), granted);
}

test('a backup takes the matches, progress, decks and settings to a new device', async ({
  page,
  browser,
  baseURL,
}) => {
  const storageState = deviceWith(baseURL!, { matches: [matchOf('Ada', 'Bo')], extras: true });
  const old = await browser.newPage({ storageState });
  await old.goto('/matches/');
  const backup = await downloadBy(old, 'Back up everything');
  const extras =
    'the players, the settings, lesson progress, the taught Speed deck and the taught Hexal deck';
  await expect(old.getByText(`Backed up 1 match, ${extras}.`)).toBeVisible();

  await page.goto('/matches/');
  for (const said of [`1 match added. Restored ${extras}.`, `Nothing new in ${extras}.`]) {
    await page.getByLabel('Import or restore').setInputFiles(backup.path);
    await expect(page.getByRole('status', { name: 'Files' })).toContainText(said);
  }
  // The old device's settings are still stored in their first form.
  const [{ settings, ...restored }, { settings: first, ...held }] = [
    await storedOn(page),
    await storedOn(old),
  ];
  expect(restored).toEqual(held);
  expect(settings).toMatchObject({
    ticks: first.ticks,
    chairs: first.names.map((name) => ({ name })),
  });
  await old.close();

  await page.goto('/deck/');
  await page.getByRole('button', { name: 'Forget it' }).click();
  await page.getByRole('button', { name: 'Forget the deck' }).click();
  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('button', { name: 'Bin (1)' }).click();
  await page.getByRole('button', { name: 'Put back A taught deck' }).click();
  await expect(page.getByText('The bin is empty')).toBeVisible();
  await page.goto('/deck/');
  await expect(page.getByText('12 of at most 24 cards taught')).toBeVisible();
});

test('a version 1 backup restores, and a browser that may clear it says so once', async ({
  page,
}) => {
  await page.addInitScript(answerPersist, false);
  await page.goto('/matches/');
  await expect(page.getByText('No matches yet')).toBeVisible();
  expect(await page.evaluate('window.askedToPersist')).toBeUndefined();

  await page.getByLabel('Import or restore').setInputFiles(releasedPath('backup.zip'));
  await expect(page.getByRole('list', { name: 'Matches' }).getByRole('link')).toHaveCount(3);
  await expect(page.getByText(WARNING)).toBeVisible();
  await expectAccessible(page);
  expect((await downloadBy(page, 'Save a backup')).name).toMatch(/^Speed Referee backup .*\.zip$/);
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Files and storage' })).toContainText('seven days');
  await expect(page.getByText(WARNING)).toHaveCount(0);
});

test('a browser that agrees to keep the data gives no warning', async ({ page }) => {
  await page.addInitScript(answerPersist, true);
  await page.goto('/matches/');
  await page.getByLabel('Import or restore').setInputFiles(releasedPath('match.json'));
  await expect(page.getByText('1 match added')).toBeVisible();
  expect(await page.evaluate('window.askedToPersist')).toBe(true);
  await expect(page.getByText('seven days')).toHaveCount(0);
});
