import { expect, test, type Browser, type Page } from '@playwright/test';
import { corrected } from '../../lib/matches/match';
import { deviceWith, idleTable, matchOf, PHONE } from './support/device';
import { tapOn } from './support/finger';

const match = corrected(matchOf('Ada', 'Bo'), 0, { type: 'overrule', call: 3, note: '' });
const HOLDINGS = { matches: [match, matchOf('Kim', 'Lou')], unfinished: true };
const REPLAY = '/matches/replay/?id=Ada-Bo';
const TABLE = ['/referee/', 'Resume the match'];

/** Each screen's address, and the buttons that lead on from there. */
const SCREENS: (string | RegExp)[][] = [
  TABLE,
  [...TABLE, /^king of diamonds on/],
  [...TABLE, /^king of diamonds on/, 'It was a foul'],
  [...TABLE, 'Challenge'],
  [...TABLE, 'Settings'],
  [...TABLE, 'Settings', 'Move the piles'],
  ['/referee/'],
  ['/referee/', /^Near player/],
  ['/referee/', 'A fair game'],
  ['/referee/', 'Start the camera'],
  ['/referee/', 'Teach it your deck'],
  ['/referee/', 'Second screen'],
  ['/scoreboard/'],
  ['/matches/'],
  ['/matches/', 'Players'],
  ['/matches/', 'Players', 'Bo'],
  ['/matches/', 'Delete Kim v Lou'],
  ['/matches/', 'Delete Kim v Lou', 'Bin (1)'],
  ['/matches/', 'Delete Kim v Lou', 'Bin (1)', 'Empty the bin'],
  ['/matches/', 'Drop video of Sam v Alex'],
  [REPLAY, 'Next call'],
  [REPLAY, 'Share'],
  [REPLAY, 'Clip'],
  [REPLAY, 'Who played?'],
  ['/evening/'],
  ['/players/?id=bo', /^Ada v Bo/],
  ['/'],
  ['/learn/'],
  ['/learn/', /^Who is learning/],
  ['/learn/', 'A real game, with the coach'],
  ['/learn/deal/'],
  ['/learn/stuck/'],
  ['/learn/winning/'],
  ['/learn/hexal-call/'],
  ['/learn/practice/'],
  ['/learn/practice/', /^Snail/, 'Pause'],
  ['/learn/progress/'],
  ['/learn/rules/'],
  ['/learn/what-can-i-play/'],
  ['/deck/'],
  ['/deck/', 'Forget it'],
  ['/deck/teach/'],
];
const PHONES = 4;

/** Marks each control with its kind, and counts the taps that get past the guard. */
function watchControls() {
  window.taps = 0;
  window.print = () => {};
  // A screen that is opened again deals the same cards.
  Math.random = () => 0.25;
  addEventListener(
    'mousedown',
    ({ target }) => (window.taps += +!target.closest('[data-unseen]')),
    true,
  );
  window.kindsOnShow = () => {
    const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const controls = [...layer.querySelectorAll('button, a, summary, input[type=checkbox]')].filter(
      (it) =>
        it.checkVisibility() &&
        !it.matches(':disabled, [aria-disabled=true], [data-rapid], [data-rapid] *') &&
        // These leave the app, and take the count with them.
        !it.matches('a[href$=".txt"]'),
    );
    // The 52 cards of a picker or the rows of a list are one control, many times over.
    const kindOf = (it) => {
      const list = it.closest('ol, ul, [role=group]');
      const name = (it.ariaLabel ?? (it.textContent || it.closest('label')?.textContent)) || '';
      return list ? `${list.ariaLabel} ${it.tagName} ${it.className.slice(0, 30)}` : name.trim();
    };
    for (const old of document.querySelectorAll('[data-kind]')) delete old.dataset.kind;
    return [...new Set(controls.map((it) => (it.dataset.kind = kindOf(it))))];
  };
}

const kindsOn = (page: Page): Promise<string[]> => page.evaluate('kindsOnShow()');

async function tryScreens(
  browser: Browser,
  origin: string,
  left: typeof SCREENS,
  done: Set<string>,
) {
  const context = await browser.newContext(PHONE);
  await idleTable(context);
  await context.addInitScript(watchControls);
  const page = await context.newPage();
  const inReach = page.locator('dialog[open] *, body:not(:has(dialog[open])) *');

  async function open([address, ...steps]: (typeof SCREENS)[number]) {
    await page.goto('about:blank');
    await context.setStorageState(
      deviceWith(origin, { ...HOLDINGS, extras: `${address}`.startsWith('/deck/') }),
    );
    await page.goto(`${address}`);
    for (const name of steps)
      await tapOn(page.getByRole('button', { name, exact: true }).and(inReach).last());
  }
  const stillness = async () => {
    for (let before = null, now = await kindsOn(page); `${before}` !== `${now}`;) {
      await page.waitForTimeout(300);
      [before, now] = [now, await kindsOn(page)];
    }
  };

  for (let screen = left.shift(); screen; screen = left.shift()) {
    await open(screen);
    await page.waitForLoadState('networkidle');
    await stillness();
    const kinds = await kindsOn(page);
    expect(kinds.length, `controls on ${screen}`).toBeGreaterThan(0);
    let leaving = false;
    for (const kind of kinds) {
      // The header, and a control that several screens share, are tried once.
      const place = `${kind} in ${`${screen[0]}`.split('/')[1]}`;
      const key = /^(Speed Referee|Referee|Evening|Learn|Matches)$/.test(kind) ? kind : place;
      if (done.has(key)) continue;
      done.add(key);
      // A link's page may come late, so the old one can't be trusted to stay.
      if (leaving) await open(screen);
      if (!(await kindsOn(page)).includes(kind)) await page.keyboard.press('Escape');
      if (!(await kindsOn(page)).includes(kind)) await open(screen);
      await expect.poll(() => kindsOn(page), `${screen}`).toContain(kind);

      await page.evaluate('taps = 0');
      const control = page.locator(`[data-kind=${JSON.stringify(kind)}]`).first();
      leaving = await control.evaluate((it) => it.matches('a[href]'));
      await tapOn(control, 150, 150);
      expect.soft(await page.evaluate('taps'), `taps on “${kind}” at ${screen}`).toBe(1);
    }
  }
  await context.close();
}

test('every control takes a tap, and nothing takes one 150 or 300 ms after it', async ({
  browser,
  baseURL,
}) => {
  test.setTimeout(600_000);
  const [left, done] = [[...SCREENS], new Set<string>()];
  // Most of it is waiting, so a few phones share the work.
  await Promise.all(
    Array.from({ length: PHONES }, () => tryScreens(browser, baseURL!, left, done)),
  );
  expect(done.size).toBeGreaterThan(100);
});
