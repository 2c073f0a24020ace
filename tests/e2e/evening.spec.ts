import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { matchJson } from '../../lib/matches/write-match';
import { expectAccessible } from './support/accessibility';
import { matchOf, PHONE } from './support/device';
import { filmCamera } from './support/film-camera';
import { downloadBy } from './support/replay';
import { noteSpeech } from './support/speech';
import { fixtureVideo, tableOf } from './support/table';

test.use(PHONE);

function eveningAt(page: Page) {
  return {
    /** By keyboard, which never waits out the guard against double taps. */
    press: (name: string | RegExp) =>
      page.getByRole('button', { name, exact: true }).last().press('Enter'),
    turn: page.getByRole('status', { name: 'Turn' }),
    games: page.getByRole('list', { name: 'Games' }).getByRole('button'),
    /** Each row is its place, name, wins, losses and draws. */
    expectStandings: (rows: string[]) =>
      expect(page.getByRole('table', { name: 'Standings' }).locator('tbody tr')).toHaveText(
        rows.map((row) => new RegExp(`^${row.replace('+', '\\+').replaceAll(' ', '\\s*')}$`)),
      ),
  };
}

const next = (near: string, far: string) =>
  `Next: ${near} at the near end, and ${far} at the far end.`;

test('an evening of four holds through a typed-in result, a void game, a correction, a reload and a restore', async ({
  page,
  context,
  browser,
}, info) => {
  const shoot = (name: string, on = page) =>
    process.env.SHOTS &&
    on.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
  const { press, turn, games, expectStandings } = eveningAt(page);
  const table = tableOf(page);
  const camera = await filmCamera(page, fixtureVideo('foul'));
  await page.addInitScript(noteSpeech);
  await page.goto('/');
  await shoot('home');
  await page.getByRole('link', { name: 'Play an evening' }).click();
  for (const name of ['Sam', 'Alex', 'Zoë', '=1+1']) {
    await press('Add a player');
    await page.getByLabel('Someone new').fill(name);
    await page.keyboard.press('Enter');
  }
  await shoot('start');
  await press('Start the evening');
  await expect(turn).toHaveText(next('Sam', 'Alex'));
  const elsewhere = { ...matchOf('Zoë', '=1+1'), id: 'second-table' };
  elsewhere.startedAt = await page.evaluate(() => new Date().toISOString());

  const screen = await context.newPage();
  await test.step('the table seats each pair, says so, and takes it back with the result', async () => {
    await screen.goto('/scoreboard/');
    await tableOf(screen).button('Show a code').click();
    await page.getByRole('link', { name: 'Go to the table' }).click();
    await press('Second screen');
    const code = await screen.getByRole('status', { name: 'Code' }).innerText();
    await page.getByLabel('The code on that screen').fill(code);
    await press('Pair');
    await expect(screen.getByRole('heading', { name: 'Waiting for the camera' })).toBeVisible();
    await page.keyboard.press('Escape');
    await press('Start the camera');
    await camera.playTo(5.8, { from: 2 });
    await expect(turn).toHaveText('Sam and Alex are playing.');

    await press('Settings');
    await press('Alex won');
    await expect(turn).toHaveText(next('Zoë', 'Alex'));
    await press('Undo');
    await expect(turn).toHaveText('Sam and Alex are playing.');
    await press('Settings');
    await press('Sam won');
    await expect(eveningAt(screen).turn).toHaveText(next('Sam', 'Zoë'));
    await shoot('table');
    await screen.setViewportSize({ width: 1280, height: 720 });
    await shoot('scoreboard', screen);
    await screen.close();
    const spoken = () => camera.hold(0.5).then(() => page.evaluate('spoken.slice(-2)'));
    await expect
      .poll(spoken, { intervals: [100] })
      .toEqual([
        expect.stringContaining('Sam wins!'),
        'Next: Sam and Zoë. Sam is nearest me, and Zoë is furthest from me.',
      ]);

    await camera.playTo(3, { from: 0 });
    await camera.hold(1.5);
    await camera.playTo(5.8);
    await expect(table.player('Zoë')).toBeVisible();
    await press('Settings');
    await press('Zoë won');
    await expect(turn).toHaveText(next('=1+1', 'Zoë'));
  });

  await test.step('a void game is played again, and a second table’s result is typed in', async () => {
    await press('Standings');
    await games.first().press('Enter');
    await page.getByLabel('Why?').fill('a misdeal');
    await press('Void');
    await expect(games.first()).toContainText('void: a misdeal');
    await press('Type in a result');
    await page.getByLabel('Player', { exact: true }).selectOption('Zoë');
    await page.getByLabel('Against').selectOption('=1+1');
    await shoot('type-in');
    await press('=1+1 won');
    await expectStandings(['1 Sam 1 0 0', '1 =1+1 1 0 0', '3 Alex 0 1 0', '3 Zoë 0 1 0']);
    await shoot('dialog');
    await expect(turn).toHaveText('Sam and Zoë stay on.');
    await press('Someone leaves');
    await press('Zoë');
    await expect(turn).toHaveText(next('Sam', '=1+1'));
    await press('Someone joins');
    await press('Zoë');
    await expect(turn).toHaveText('Sam and Zoë stay on.');
    await page.keyboard.press('Escape');
  });

  const corrected = ['1 Alex 1 0 0', '1 =1+1 1 0 0', '3 Sam 0 1 0', '3 Zoë 0 1 0'];
  await test.step('a correction is followed and marked, through a reload', async () => {
    await page.getByRole('link', { name: 'Evening' }).click();
    await press(/^Sam v Alex/);
    await page.getByLabel('Why?').fill('a card up his sleeve');
    await shoot('change');
    await press('Alex won');
    await expectStandings(corrected);
    await page.reload();
    await expectStandings(corrected);
    await expect(turn).toHaveText(next('Alex', 'Zoë'));
    await expect(games.last()).toContainText('overturned from “Sam won”: a card up his sleeve');
    await expectAccessible(page);
    await shoot('evening');
  });

  await page.getByRole('link', { name: 'Matches' }).click();
  await expect(page.getByRole('link', { name: 'Sam v Alex' })).toContainText('up his sleeve');
  const buffer = Buffer.from(matchJson(elsewhere));
  const file = { name: 'second table.json', mimeType: 'application/json', buffer };
  await page.getByLabel('Import or restore').setInputFiles(file);
  await expect(page.getByText('1 match added')).toBeVisible();
  await shoot('library');
  const backup = await downloadBy(page, 'Back up everything');

  const fresh = await browser.newPage({ ...PHONE, baseURL: info.project.use.baseURL });
  const restored = eveningAt(fresh);
  await fresh.goto('/matches/');
  await expect(fresh.getByText('No matches yet')).toBeVisible();
  for (const said of ['4 matches added', '4 matches already in the library. Nothing new']) {
    await fresh.getByLabel('Import or restore').setInputFiles(backup.path);
    await expect(fresh.getByRole('status', { name: 'Files' })).toContainText(said);
  }
  await fresh.getByRole('link', { name: 'Evening' }).click();
  await restored.expectStandings(corrected);
  await expect(restored.turn).toHaveText(next('Alex', 'Zoë'));
  await expect(restored.games.first()).toContainText('counted as refereed instead');
  const csv = readFileSync((await downloadBy(fresh, 'Games as CSV')).path, 'utf8');
  expect(csv.match(/"win","'=1\+1","(yes|no)"/g)).toHaveLength(2);
  expect(csv.match(/"yes"/g)).toHaveLength(2);

  await fresh.getByRole('link', { name: '=1+1' }).press('Enter');
  await expect(fresh.getByRole('heading', { name: 'won 1, lost 0, drawn 0' })).toBeVisible();
  await expect(fresh.getByRole('list', { name: 'Personal bests' })).toContainText('Quickest win');
  await expect(fresh.getByRole('img', { name: /^Pace over time/ }).locator('svg')).toBeVisible();
  await expectAccessible(fresh);
  await shoot('player', fresh);
  await fresh.close();
});
