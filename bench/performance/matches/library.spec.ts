import { expect, test, type Page } from '@playwright/test';
import { writeZip } from '../../../lib/matches/archive';
import { countWords } from '../../../lib/matches/limits';
import { bare } from '../../../lib/matches/media';
import { median } from '../../../lib/matches/statistics';
import { botMatch } from '../../../tests/unit/matches/sample-matches';

const SIZES = [100, 1000];
const OPENINGS = 15;
const PLAYERS = ['Sam', 'Ada', 'Alex', 'Noor', 'Kim', 'Zoë', 'Ravi'];

async function restore(page: Page, size: number): Promise<void> {
  const matches = Array.from({ length: size }, (_, seed) =>
    bare(botMatch(seed, [PLAYERS[seed % 3], PLAYERS[3 + (seed % 4)]])),
  );
  const buffer = Buffer.from(await writeZip(matches));
  await page.goto('/matches/');
  await page
    .getByLabel('Import or restore')
    .setInputFiles({ name: 'backup.zip', mimeType: 'application/zip', buffer });
  await page.getByText(`${countWords(size)} matches`, { exact: true }).waitFor({ timeout: 0 });
}

/** From the start of the navigation until the list and its count are in the page. */
async function openingMs(page: Page): Promise<number> {
  await page.goto('about:blank');
  await page.goto('/matches/');
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName('listed')[0]?.startTime,
  );
  return mark.jsonValue();
}

function markListing(): void {
  new MutationObserver(() => {
    if (document.querySelector('ul[aria-label=Matches] li')) performance.mark('listed');
  }).observe(document, { childList: true, subtree: true });
}

test('the library opens with 1,000 matches in twice the time of 100 at most', async ({
  playwright,
  launchOptions,
  baseURL,
}, info) => {
  const pages: Page[] = [];
  for (const size of SIZES) {
    // A profile on disk, since a private one keeps its database in memory.
    const profile = await playwright.chromium.launchPersistentContext(info.outputPath(`${size}`), {
      ...launchOptions,
      baseURL,
    });
    await profile.addInitScript(markListing);
    pages.push(profile.pages()[0]);
    await restore(profile.pages()[0], size);
  }
  const times = SIZES.map((): number[] => []);
  for (let opening = 0; opening < OPENINGS; opening++) {
    for (const [i, page] of pages.entries()) times[i].push(await openingMs(page));
  }
  for (const page of pages) await page.context().close();

  const [few, many] = times.map((ms) => Math.round(median(ms)!));
  console.table({
    'median ms': { [SIZES[0]]: few, [SIZES[1]]: many, ratio: +(many / few).toFixed(2) },
  });
  expect(many).toBeLessThanOrEqual(2 * few);
});
