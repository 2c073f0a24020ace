import { expect, test } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { expectAccessible } from './support/accessibility';
import { listenOnLoopback, pagesOf, visitEach, watchForMishaps } from './support/site';

test.use({ viewport: { width: 360, height: 740 } });

test('every page is accessible, fits a phone and keeps to its own origin', async ({
  context,
  baseURL,
}) => {
  const pages = pagesOf('out');
  test.setTimeout(pages.length * 30_000);
  expect(pages).toEqual(expect.arrayContaining(['/', '/referee/']));
  const mishaps = watchForMishaps(context, baseURL!);
  await visitEach(context, [...pages, '/404.html'], (page, path) =>
    test.step(path, async () => {
      await expect(page.getByRole('main').getByRole('heading').first()).toBeAttached();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        360,
      );
    }),
  );
  expect(mishaps).toEqual([]);
});

test('the home page loads under 200 kB of compressed script, and no TF.js', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto('/', { waitUntil: 'networkidle' });
  const inline = await page.locator('script:not([src])').allTextContents();
  const code = [...(await Promise.all(scripts)), Buffer.from(inline.join(''))];
  const kB = code.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
  console.log(`The home page loads ${Math.round(kB)} kB of gzipped script.`);
  expect(kB).toBeGreaterThan(50);
  expect(kB).toBeLessThan(200);
  expect(code.filter((script) => script.includes('FusedConv2D'))).toEqual([]);
});

test('the security policy stops a page and a worker from reaching another origin', async ({
  page,
}) => {
  const reached: string[] = [];
  const other = await listenOnLoopback((request, response) => {
    reached.push(request.url!);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end();
  });
  const attempt = (url: string) =>
    fetch(url).then(
      () => 'sent',
      () => 'refused',
    );
  await page.goto('/');
  const started = page.waitForEvent('worker');
  await page.getByRole('button', { name: 'Watch the demo' }).click();
  const worker = await started;
  await expect(page.getByRole('group', { name: 'Referee' })).toHaveText(/Looking|Watching/);
  expect(await page.evaluate(attempt, other.origin)).toBe('refused');
  expect(await worker.evaluate(attempt, other.origin)).toBe('refused');
  expect(reached).toEqual([]);
  other.stop();
});
