import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { brokenPictures, hostFiles, pagesOf, visitEach, watchForMishaps } from './support/site';
import { refereeUntilFoul, visitOnce } from './support/visitor';

test.use({ serviceWorkers: 'allow' });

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
