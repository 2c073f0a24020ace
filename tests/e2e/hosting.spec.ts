import { expect, test, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { filesIn } from '../../scripts/steps/files.js';
import { brokenPictures, hostFiles, pagesOf, visitEach, watchForMishaps } from './support/site';
import { fixtureVideo, tableOf } from './support/table';

test.use({ serviceWorkers: 'allow' });
const aWhile = { timeout: 60_000 };

async function visitOnce(page: Page, home: string) {
  await page.goto(`${home}/`);
  await expect(page.getByText('It works offline.')).toBeVisible(aWhile);
}

const goTo = (page: Page, name: string) =>
  page.getByRole('banner').getByRole('link', { name, exact: true }).click();

async function refereeUntilFoul(page: Page) {
  const table = tableOf(page);
  await goTo(page, 'Referee');
  await page.getByLabel('Use a video instead').setInputFiles(fixtureVideo('foul'));
  await table.button('Faster').click();
  await expect(table.calls.filter({ hasText: 'Nine on a five' })).toHaveCount(1, aWhile);
}

test('after one visit it is installable, and all of it works with no network', async ({
  page,
  context,
}) => {
  test.setTimeout(180_000);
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
  test.setTimeout(180_000);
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
  await other.getByRole('button', { name: 'Update now' }).click(aWhile);
  await expect(other.getByText('Close the app’s other tabs first')).toBeVisible();
  await expect(table.calls.filter({ hasText: 'Nine on a five' })).toHaveCount(1);

  await page.close();
  await expect(async () => {
    await other
      .getByRole('button', { name: 'Update now' })
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(other.getByText('It works offline.')).toBeVisible({ timeout: 3000 });
  }).toPass(aWhile);
  host.stop();
});

test('it works under a sub-path of a plain file host, and offline there', async ({
  page,
  context,
}) => {
  test.setTimeout(600_000);
  const site = '.cache/host/games/speed';
  const env = { ...process.env, BASE_PATH: 'games/speed/', SITE_FOLDER: site };
  execFileSync(process.execPath, ['scripts/build.js'], { env, stdio: 'pipe' });
  expect(existsSync(`${site}/.nojekyll`)).toBe(true);
  const host = await hostFiles('.cache/host');
  const home = `${host.origin}/games/speed`;
  const mishaps = watchForMishaps(context, home);
  const urls = pagesOf(site).map((path) => home + path);
  await visitEach(context, urls, async (tab) => {
    const links = await tab
      .locator('a[href^="/"]')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    expect(links.filter((link) => !link!.startsWith('/games/speed'))).toEqual([]);
  });
  await visitOnce(page, home);
  host.stop();
  await page.reload();
  await refereeUntilFoul(page);
  expect(await brokenPictures(page)).toEqual([]);
  expect(mishaps).toEqual([]);
});
