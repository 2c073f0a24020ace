import { chromium, type Page } from '@playwright/test';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../../lib/cli/serve';
import { findChromium } from '../../../scripts/steps/test-programs.js';
import type { Inputs } from './inputs';
import { bySize, type Cost, type Row } from './row';

type Job = (page: Page) => Promise<unknown>;

const MATCH = 'ul[aria-label=Matches] a';
const TIMELINE = '[aria-label=Timeline]';
/** Shares of the timeline, far apart so that no frame is decoded already. */
const SEEKS = [0.5, 0.1, 0.8, 0.3, 0.9, 0.2, 0.7, 0.4, 0.95, 0.6];

/** Playwright's own waits look only twice a second. */
const shown = (page: Page, selector: string, words = ''): Promise<unknown> =>
  page.waitForFunction(
    ([selector, words]) => document.querySelector(selector)?.textContent.includes(words),
    [selector, words],
    { polling: 10, timeout: 300_000 },
  );
const tap = (page: Page, name: string): Promise<void> => page.getByRole('button', { name }).click();
const open =
  (path: string, selector: string): Job =>
  async (page) => {
    await page.goto(path, { waitUntil: 'commit' });
    await shown(page, selector);
  };
const inTurn =
  (...jobs: Job[]): Job =>
  async (page) => {
    for (const job of jobs) await job(page);
  };
const load =
  (path: string): Job =>
  (page) =>
    page.goto(path, { waitUntil: 'networkidle' });

const getReady: Job = async (page) => {
  await page.goto('/referee/');
  await tap(page, 'Start the camera');
  await shown(page, 'main', 'Ready');
};
const referee =
  (video: string): Job =>
  async (page) => {
    await page.getByLabel('Use a video instead').setInputFiles(video);
    await tap(page, 'Faster');
    await shown(page, '[aria-label=Referee]', 'Video ended');
  };
const restore =
  (file: string): Job =>
  async (page) => {
    await page.getByLabel('Import or restore').setInputFiles(file);
    await shown(page, '[aria-label=Files]', 'added');
  };
const search: Job = async (page) => {
  await page.getByLabel('Search by player').pressSequentially('Sam v Noor?');
  await shown(page, 'main', 'No match has that name');
};
const backUp: Job = async (page) => {
  await tap(page, 'Back up everything');
  await shown(page, '[aria-label=Files]', 'Backed up');
};
const replay: Job = async (page) => {
  await page.locator(MATCH).first().dispatchEvent('click');
  await shown(page, TIMELINE);
};
const seek: Job = async (page) => {
  const [from, to] = await page.$eval(TIMELINE, ({ min, max }: HTMLInputElement) => [+min, +max]);
  for (const t of SEEKS.map((share) => Math.round(from + share * (to - from)))) {
    await page.locator(TIMELINE).fill(`${t}`);
    await page.waitForFunction((t) => {
      const frame = document.querySelector<HTMLElement>('[aria-label="Recorded video"]');
      return !frame || Math.abs(Number(frame.dataset.t) - t) < 250;
    }, t);
  }
};
/** The stretch is the game's first ten seconds, or as much of it as a clip can hold. */
const chooseStretch =
  (whole: boolean): Job =>
  async (page) => {
    await page.getByRole('button', { name: 'Clip', exact: true }).click();
    await page.getByLabel('Show').selectOption('Any stretch');
    if (whole) await page.getByRole('slider', { name: 'To', exact: true }).press('End');
    await page.locator('[data-unseen]:visible').waitFor({ state: 'hidden' });
  };
const makeClip: Job = async (page) => {
  await tap(page, 'Make the clip');
  await shown(page, 'dialog', 'The clip is ready');
};
const printDeck: Job = (page) =>
  Promise.all([page.waitForEvent('download'), tap(page, 'Download the PDF')]);

async function costOf(page: Page, job: Job): Promise<Cost> {
  const browser = await page.context().browser()!.newBrowserCDPSession();
  const processes = async () => (await browser.send('SystemInfo.getProcessInfo')).processInfo;
  const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
  const started = performance.now();
  await job(page);
  const wall = performance.now() - started;
  const spent = (await processes()).map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0));
  return { wall, processor: 1000 * spent.reduce((sum, seconds) => sum + seconds) };
}

/** The production build in Chromium. */
export async function pageRows({ folder, camera, videos, matches, backups }: Inputs) {
  const site = await serve({ port: 0 });
  const profiles = new Map<string, string>();
  async function inBrowser<Result>(profile: string, job: (page: Page) => Promise<Result>) {
    // A private profile would keep its database in memory.
    await using context = await chromium.launchPersistentContext(profile, {
      executablePath: await findChromium(),
      baseURL: site.url,
      serviceWorkers: 'block',
      args: [
        '--use-fake-ui-for-media-stream',
        '--use-fake-device-for-media-stream',
        `--use-file-for-fake-video-capture=${camera}`,
      ],
    });
    return await job(context.pages()[0]);
  }
  const timed = (before: Job, job: Job) => (page: Page) =>
    before(page).then(() => costOf(page, job));
  /** In a new profile, which then stands for one that holds this `file`. */
  const storing = (file: string, before: Job, job: Job) => () => {
    const profile = mkdtempSync(join(folder, 'profile'));
    profiles.set(file, profile);
    return inBrowser(profile, timed(before, job));
  };
  const stored = (file: string) =>
    file === videos.whole || file === videos['8 seconds']
      ? storing(file, load('/referee/'), referee(file))
      : storing(file, load('/matches/'), restore(file));
  const holding =
    (before: Job, job: Job) =>
    (file: string): Row => [
      async () => {
        if (!profiles.has(file)) await stored(file)();
        return inBrowser(profiles.get(file)!, timed(before, job));
      },
    ];
  const library = open('/matches/', MATCH);
  const replays = { ...matches, 'with video': videos.whole };
  const clips = { drawn: matches['1 game'], filmed: videos.whole };
  const clipping = (whole: boolean) =>
    holding(inTurn(library, replay, chooseStretch(whole)), makeClip);
  const rows: Record<string, Row> = {
    'page to "Ready", first visit': [storing('', inTurn(), getReady)],
    'page to "Ready", next visit': [storing('', inTurn(getReady, load('about:blank')), getReady)],
    ...bySize('page video', videos, (file) => [stored(file)]),
    ...bySize('page replay', replays, holding(load('/matches/'), replay)),
    ...bySize('page seek ten times', replays, holding(inTurn(library, replay), seek)),
    ...bySize('page clip of 10 seconds', clips, clipping(false)),
    ...bySize('page clip of a whole game', clips, clipping(true)),
    'page deck': [storing('', load('/deck/'), printDeck)],
    ...bySize('page import', backups, (file) => [stored(file)]),
    ...bySize('page list', backups, holding(inTurn(), library)),
    ...bySize('page search', backups, holding(load('/matches/'), search)),
    ...bySize('page backup', backups, holding(load('/matches/'), backUp)),
  };
  return { rows, [Symbol.asyncDispose]: site.close };
}
