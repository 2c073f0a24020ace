import { expect, test, type Page } from '@playwright/test';
import { filmCamera } from './support/film-camera';
import { cli, downloadBy } from './support/replay';
import { momentCamera } from './support/still-camera';
import { fixtureVideo, tableOf } from './support/table';

// An unplugged or busy camera is in referee-bad-input.spec.ts, and a blocked store in recording.spec.ts.

/** Seconds of the film with no hand in view: after the opening flips, and after the king. */
const [OPENED, KING_PLAYED] = [4.82, 5.65];

/** A game whose two centre cards are turned. The king goes down with `playKing`. */
async function gameOn(page: Page) {
  const show = await momentCamera(page, fixtureVideo('foul'));
  const table = tableOf(page);
  await table.open();
  await show(OPENED);
  await table.button('Start the camera').click();
  await expect(table.calls.filter({ hasText: 'Flip' })).toHaveCount(2);
  return { table, playKing: () => show(KING_PLAYED) };
}

/** The stored match has the three cards, no other, and this many gaps, each of which ended. */
async function expectWholeRecord(page: Page, gaps: number) {
  await expect(tableOf(page).top('right')).toHaveAccessibleName(/^king of diamonds/);
  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('link', { name: /Sam v Alex/ }).click();
  await page.getByRole('button', { name: 'Share' }).click();
  const said = cli('replay', (await downloadBy(page, 'Download the match file')).path);
  const cards = said.calls.filter(({ type }) => type !== 'stall');
  expect(cards.map(({ card }) => card).sort()).toEqual(['5H', 'KD', 'QS']);
  expect(cards.filter(({ type }) => ['foul', 'query'].includes(type))).toEqual([]);
  expect(said.gaps.filter(({ until }) => until).length).toBeGreaterThanOrEqual(gaps);
}

const readerOf = (page: Page) => page.workers()[0];

test('a camera that hangs', async ({ page }) => {
  const { table, playKing } = await gameOn(page);
  await page.evaluate(() => (cameraHangs = true));
  await expect(table.latest).toContainText('The picture stopped.');
  await playKing();
  await page.evaluate(() => (cameraHangs = false));
  await expectWholeRecord(page, 1);
});

test('a tab that is hidden, and put to sleep as a phone does', async ({ page, context }) => {
  const { playKing } = await gameOn(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  await devtools.send('Debugger.enable');
  // The command is answered before the page stops.
  const asleep = new Promise((stopped) => devtools.once('Debugger.paused', stopped));
  await devtools.send('Debugger.pause');
  await asleep;
  await new Promise((wake) => setTimeout(wake, 2500));
  await devtools.send('Debugger.disable');
  await playKing();
  await expectWholeRecord(page, 1);
});

test('a worker that crashes', async ({ page }) => {
  const { table, playKing } = await gameOn(page);
  await readerOf(page).evaluate(() => reportError(new Error('Out of memory')));
  await expect(table.problem).toContainText(/The card reader stopped.*game so far is kept/);
  await playKing();
  await table.button('Try again').click();
  await expectWholeRecord(page, 1);
});

test('a WebGL context that is lost', async ({ page, context }) => {
  // With no WebAssembly to be had, the reader starts on WebGL. It is back when it is needed.
  let blocked = true;
  await context.route('**/*.wasm', (route) => (blocked ? route.abort() : route.continue()));
  // WebGL in software takes seconds over a frame, so the camera must wait for it.
  const camera = await filmCamera(page, fixtureVideo('foul'));
  const table = tableOf(page);
  await table.open();
  await table.button('Start the camera').click();
  await camera.playTo(OPENED + 0.01, { from: OPENED });
  const flips = table.calls.filter({ hasText: 'Flip' });
  for (let frames = 0; frames < 30 && (await flips.count()) < 2; frames++) await camera.hold(0.1);
  await expect(flips).toHaveCount(2);
  blocked = false;
  const fetched = context.waitForEvent('response', (answer) => answer.url().endsWith('.wasm'));
  await readerOf(page).evaluate(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...given) {
      this.getExtension('WEBGL_lose_context')?.loseContext();
      drawElements.apply(this, given);
    };
  });
  await camera.playTo(KING_PLAYED);
  await camera.hold(2);
  await fetched;
  await expectWholeRecord(page, 0);
});

test('storage that fills up', async ({ page }) => {
  const { table, playKing } = await gameOn(page);
  await page.evaluate(() => {
    for (const method of ['put', 'add'] as const) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...given) {
        if (this.name === 'pieces') throw new DOMException('Full', 'QuotaExceededError');
        return write.apply(this, given);
      };
    }
  });
  await playKing();
  await expect(table.problem).toContainText('Storage is full: video is no longer kept.');
  await expectWholeRecord(page, 0);
});

test('a second tab', async ({ page, context }) => {
  const { playKing } = await gameOn(page);
  const second = await context.newPage();
  await second.goto('/referee/');
  await expect(second.getByText('The referee is open in another tab')).toBeVisible();
  await expect(second.getByRole('button', { name: 'Resume the match' })).toHaveCount(0);
  await second.close();
  await playKing();
  await expectWholeRecord(page, 0);
});
