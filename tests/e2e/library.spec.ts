import { expect, test, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { openAsBlob, readFileSync } from 'node:fs';
import { readMatchFile } from '../../lib/matches/archive';
import { expectAccessible } from './support/accessibility';
import { downloadBy, replayOf } from './support/replay';

const FIXTURES = 'tests/fixtures/version-1';
const indexedDB = JSON.parse(readFileSync(`${FIXTURES}/database.json`, 'utf8'));
const matchFile = readFileSync(`${FIXTURES}/match.json`, 'utf8');

// Each test starts with the database as version 1 left it.
test.use({
  storageState: ({ baseURL }, use) =>
    use({ cookies: [], origins: [{ origin: baseURL!, localStorage: [], indexedDB }] }),
});

const listed = (page: Page) => page.getByRole('list', { name: 'Matches' }).getByRole('link');
const report = (page: Page) => page.getByRole('status', { name: 'Files' });

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const held = new DataTransfer();
      held.items.add(new File([text], name));
      return held;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('replays a match from a version 1 database, by keyboard, with and without its video', async ({
  page,
}) => {
  const replay = replayOf(page);
  await page.goto('/matches/');
  await listed(page).click();
  await expect(replay.lines).toContainText(['Sam: K♦ on Q♠', 'Sam: 9♠ on 5♥', 'Sam: 6♣ on 5♥']);
  await replay.lines.filter({ hasText: 'Sam: K♦' }).click();
  await page.keyboard.press('n');
  await expect(replay.verdict).toContainText('Foul. Sam: 9♠ on 5♥');
  await expect(replay.verdict.getByRole('img', { name: 'The pile at this call' })).toBeVisible();
  const called = await replay.frameTime();
  await page.keyboard.press(',');
  await expect.poll(() => replay.frameTime()).toBeLessThan(called);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('button', { name: 'Drop video of Sam v Alex' }).click();
  await replay.button('Drop the video').click();
  await expect(listed(page)).not.toContainText('of video');
  await listed(page).click();
  await replay.button('4×').click();
  await page.keyboard.press('k');
  await expect(replay.drawn.getByRole('img', { name: 'six of clubs' })).toBeVisible();
  await expect(replay.video).toHaveCount(0);
});

test('imports, searches, deletes with undo, backs up and restores', async ({ page }) => {
  const name = '<b>Zoë</b> 小明';
  const renamed = matchFile.replace('"Sam"', JSON.stringify(name));
  await page.goto('/matches/');
  await expect(listed(page)).toHaveCount(1);
  await drop(page, 'cut.json', renamed.slice(0, 3000));
  await expect(report(page)).toContainText('cut.json is cut short');
  await drop(page, 'sent.json', renamed);
  await expect(report(page)).toContainText('1 match added');
  await drop(page, 'again.json', renamed);
  await expect(report(page)).toContainText('already in the library');
  await expect(listed(page)).toHaveCount(2);

  await page.getByLabel('Search by player').fill('zoe');
  await expect(listed(page)).toContainText([`${name} v Alex`]);
  await page.getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('row', { name: 'Alex' }).getByRole('cell')).toHaveText([
    '0',
    '1',
    '0',
  ]);
  await expect(page.getByRole('img', { name: /^Pace over time/ }).locator('svg')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Matches', exact: true }).click();

  await expect(listed(page)).toHaveCount(2);
  const before = await listed(page).allInnerTexts();
  const backup = await downloadBy(page, 'Back up everything');
  const remove = page.getByRole('button', { name: 'Delete Sam v Alex' });
  await remove.click();
  await expect(listed(page)).toHaveCount(1);
  await page.getByRole('button', { name: 'Undo' }).click();
  await remove.click();
  await page.getByRole('button', { name: 'Bin (1)' }).click();
  await page.getByRole('button', { name: 'Empty the bin' }).click();
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByText('The bin is empty')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(listed(page)).toHaveCount(1);
  await page.getByLabel('Import or restore').setInputFiles(backup.path);
  await expect(report(page)).toContainText('1 match added, 1 match already in the library');
  await expect.poll(() => listed(page).allInnerTexts()).toEqual(before);
});

test('a wrong call is saved with its truth and no names, and the evaluation takes it', async ({
  page,
}) => {
  const replay = replayOf(page);
  await page.goto('/matches/');
  await listed(page).click();
  await replay.lines.filter({ hasText: 'Foul' }).click();
  await replay.button('Report a wrong call').click();
  await replay.button('Say what happened').click();
  await replay.button('It was legal').click();
  await expect(replay.button('Say what happened')).toHaveCount(0);
  const { path } = await downloadBy(page, 'Save the report');
  await expect(page.getByText('Nothing was sent')).toBeVisible();

  const [{ match, stills, pieces }] = await readMatchFile(await openAsBlob(path));
  expect(match.seats).toEqual([{ name: '' }, { name: '' }]);
  expect([stills.length, pieces.length > 0]).toEqual([1, true]);
  const marked = execFileSync('npm', ['run', '-s', 'bench:recordings', '--', path]);
  expect(`${marked}`).toMatch(/false at [\d.]+ s, foul 9S/);
});
