import { expect, test } from '@playwright/test';
import { appendFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { filesIn } from '../../scripts/steps/files.js';
import { findChromium } from '../../scripts/steps/test-programs.js';
import { brokenPictures, hostFiles, pagesOf, watchForMishaps } from './support/site';
import { tableOf } from './support/table';
import { refereeUntilFoul, visitOnce } from './support/visitor';

// Only a whole browser knows whether an app can be installed.
test.use({ serviceWorkers: 'allow', launchOptions: { executablePath: await findChromium() } });

test('after one visit it is installable, and all of it works with no network', async ({
  page,
  context,
}) => {
  const host = await hostFiles('out');
  const mishaps = watchForMishaps(context, host.origin);
  await visitOnce(page, host.origin);
  const devtools = await context.newCDPSession(page);
  const { errors, url } = await devtools.send('Page.getAppManifest');
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect([url, errors]).toEqual([`${host.origin}/manifest.webmanifest`, []]);
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await devtools.send('Network.clearBrowserCache');
  await page.close();
  host.stop();
  page = await context.newPage();
  for (const path of pagesOf('out').toReversed()) {
    await page.goto(`${host.origin}${path}?from=a-link`);
    await expect(page.getByRole('main').getByRole('heading').first()).toBeAttached();
    expect(await brokenPictures(page)).toEqual([]);
  }
  const assets = filesIn('out').filter((path: string) => /^(models|wasm|demo|cards)\//.test(path));
  expect(assets).toContain('models/reader/weights.bin');
  await page.evaluate(
    (paths) => Promise.all(paths.map((path: string) => fetch(`/${path}`))),
    assets,
  );
  await page.goto(host.origin);
  await refereeUntilFoul(page);
  expect(mishaps).toEqual([]);
});

test('an update waits while a game is on, in this tab or another', async ({
  page,
  context,
}, info) => {
  const site = info.outputPath('site');
  await cp('out', site, { recursive: true });
  const host = await hostFiles(site);
  const table = tableOf(page);
  await visitOnce(page, host.origin);
  await refereeUntilFoul(page);

  appendFileSync(`${site}/sw.js`, '\n// The next release.');
  const other = await context.newPage();
  await other.goto(host.origin);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await other.getByRole('button', { name: 'Update now' }).click();
  await expect(other.getByText('Close the app’s other tabs first')).toBeVisible();
  await expect(table.calls.filter({ hasText: 'Nine on a five' })).toHaveCount(1);

  await page.close();
  await expect(async () => {
    await other
      .getByRole('button', { name: 'Update now' })
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(other.getByText('It works offline.')).toBeVisible({ timeout: 3000 });
  }).toPass();
  host.stop();
});
