// npm run bench:records. Needs a build. See docs/accuracy.md.
import { chromium, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../lib/cli/serve';
import type { Evening } from '../../lib/evening/evening';
import { writeZip } from '../../lib/matches/archive';
import { bare } from '../../lib/matches/media';
import { median } from '../../lib/matches/statistics';
import { typedMatch } from '../../lib/matches/typed-in';
import { findChromium } from '../../scripts/steps/test-programs.js';
import { botMatch } from '../../tests/unit/matches/sample-matches';

const SIZES = [100, 1000];
const RUNS = 7;
const MOST_RATIO = 2;
const NAMES = ['Sam', 'Ada', 'Alex', 'Noor', 'Kim', 'Zoë', 'Ravi', 'Lou'];
/** Each page's address, and what is drawn last on it. */
const PAGES = {
  'an evening’s standings': ['/evening/', 'table[aria-label=Standings]'],
  'all-time standings': ['/players/', 'table'],
  'a player’s page': ['/players/?id=sam', '[aria-label^="Pace over time"] svg'],
};

const GAMES = Array.from({ length: 20 }, (_, seed) => botMatch(seed));

/** The hardest case: one evening holds every match, Sam plays in all, and one in ten was typed in. */
function backupOf(count: number) {
  const at = (i: number) => new Date(Date.now() - 30_000 * (count + 1 - i)).toISOString();
  const since = at(0);
  const seat = (name: string) => ({ name, player: name.toLowerCase() });
  const matches = Array.from({ length: count }, (_, i) => {
    const [game, startedAt] = [GAMES[i % GAMES.length], at(i + 1)];
    const seats = [NAMES[0], NAMES[1 + (i % 7)]].map(seat);
    if (i % 10 > 0) return { ...game, id: `match-${i}`, seats, startedAt };
    const result = { seats, rules: game.rules, winner: 0, conceded: 0 };
    return typedMatch(result, { forfeit: false, since, besides: [] }, startedAt);
  });
  const evening: Evening = {
    id: 'long',
    game: GAMES[0].game,
    order: 'round-robin',
    startedAt: since,
    moves: NAMES.map((name) => ({ type: 'join', seat: seat(name), at: since })),
    turns: matches.map(({ id }) => id),
  };
  const json = JSON.stringify({ version: 1, evenings: [evening] });
  return writeZip(matches.map(bare), { 'evenings.json': new TextEncoder().encode(json) });
}

/** By the page's own clock, from the start of its navigation to the frame that shows it. */
async function opening(page: Page, [path, last]: string[]): Promise<number> {
  await page.goto('about:blank');
  await page.goto(path, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    (selector) => document.querySelector(selector) && performance.now(),
    last,
  );
  return Number(await shown.jsonValue());
}

const folder = mkdtempSync(join(tmpdir(), 'speed-referee-records-'));
const site = await serve({ port: 0 });
const pages: Page[] = [];
try {
  for (const size of SIZES) {
    // A private profile would keep its database in memory.
    const context = await chromium.launchPersistentContext(join(folder, `${size}`), {
      executablePath: await findChromium(),
      baseURL: site.url,
      serviceWorkers: 'block',
    });
    const [page] = context.pages();
    pages.push(page);
    await page.goto('/matches/');
    await page.getByText('No matches yet').waitFor();
    const backup = { name: 'backup.zip', mimeType: '', buffer: Buffer.from(await backupOf(size)) };
    await page.getByLabel('Import or restore').setInputFiles(backup);
    await page.getByText('matches added').waitFor({ timeout: 300_000 });
  }
  const table: Record<string, object> = {};
  for (const [name, address] of Object.entries(PAGES)) {
    const times = pages.map((): number[] => []);
    // The sizes take turns, after one opening each that fills the browser's caches.
    for (let run = 0; run <= RUNS; run++)
      for (const [i, page] of pages.entries()) times[i].push(await opening(page, address));
    const [few, many] = times.map((all) => median(all.slice(1)) ?? NaN);
    table[name] = {
      [`${SIZES[0]} matches, ms`]: Math.round(few),
      [`${SIZES[1]} matches, ms`]: Math.round(many),
      ratio: +(many / few).toFixed(2),
    };
    if (!(many / few <= MOST_RATIO)) process.exitCode = 1;
  }
  console.log(`On ${cpus().length} × ${cpus()[0].model}`);
  console.table(table);
} finally {
  for (const page of pages) await page.context().close();
  await site.close();
  rmSync(folder, { recursive: true });
}
