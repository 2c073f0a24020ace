import { expect, test, type Page } from '@playwright/test';
import { SPEED_LESSONS } from '../../lib/games/speed/coach/lessons';
import { expectAccessible } from './support/accessibility';
import { deviceWith, matchOf, PHONE } from './support/device';
import { filmCamera } from './support/film-camera';
import { pair, shoot } from './support/pairing';
import { choose } from './support/players';
import { noteSpeech } from './support/speech';
import { fixtureVideo, tableOf } from './support/table';

test.use(PHONE);

/** Sam sits nearest. Each film's centre cards are turned a little after four seconds. */
async function ladderAt(page: Page, film: string) {
  const camera = await filmCamera(page, fixtureVideo(film));
  await page.addInitScript(noteSpeech);
  const table = tableOf(page);
  return {
    ...table,
    camera,
    waits: page.getByRole('timer', { name: 'Who may play' }),
    /** What has been said since this was last asked. */
    heard: () => page.evaluate(() => window.spoken.splice(0)),
    async deal() {
      await table.button('Start the camera').click();
      await camera.playTo(3.4, { from: 1.5 });
    },
    async climb(who: string, rung: string) {
      await table.button('A fair game').click();
      await table.button(who).click();
      await table.button(rung).click();
    },
    async agree(result: string) {
      await table.button('Settings').click();
      await table.button(result).click();
    },
  };
}

test('the lessons lead to a game in turns, in which the referee keeps the turns', async ({
  page,
}) => {
  const table = await ladderAt(page, 'whole-game');
  const stars = SPEED_LESSONS.map(({ id }) => [id, { doneAt: 1, cleanAt: 1 }]);
  const learners = [{ name: 'Sam', lessons: Object.fromEntries(stars), slips: [] }];
  await page.addInitScript(
    (saved) => (localStorage['speed-referee.progress'] ??= saved),
    JSON.stringify({ version: 1, current: 'Sam', learners }),
  );
  await page.goto('/learn/');
  await table.button('Real cards, in turns').click();
  await choose(page, 'Far player', 'Alex');
  await page.getByLabel('Seconds for a turn').selectOption('3');
  await shoot(page, 'proposal');
  await page.getByRole('link', { name: 'To the table' }).click();
  await table.deal();
  await table.camera.playTo(9.4);
  await expect(table.waits).toContainText("Sam's turn.");
  await shoot(page, 'turns');
  expect(await table.heard()).toContainEqual(
    expect.stringMatching(/^Take turns, one card each\. .* three seconds/),
  );

  // Alex's first ten is good, since Sam has passed by then. He goes straight on with a run.
  await table.camera.playTo(17.4);
  expect([...new Set(await table.heard())]).toEqual([
    'Two on a jack. Alex, take it back.',
    'Taken back. Play on.',
    "Sam's turn.",
    "It's Sam's turn. Alex, take it back.",
  ]);
});

test('the stronger player must wait, at either end and after a reload', async ({ page }) => {
  const table = await ladderAt(page, 'whole-game');
  await table.open();
  await table.button('Change ends').click();
  await table.climb('Sam', '2. Alex waits');
  await expectAccessible(page);
  await table.button('Done').click();
  await table.button('Change ends').click();
  await page.reload();
  await table.deal();
  await table.camera.playTo(7.2);
  await expect(table.waits).toContainText('Alex, wait.');
  await table.camera.playTo(8.6);
  expect((await table.heard()).slice(-2)).toEqual([
    expect.stringMatching(/^Alex waits five seconds after each card, until I say go\./),
    'That was before I said go. Alex, take it back.',
  ]);
});

test('a wait is counted on the scoreboard too, and ends with "go"', async ({ page, context }) => {
  const table = await ladderAt(page, 'foul');
  const screen = await context.newPage();
  await table.open();
  await table.climb('Alex', '2. Sam waits');
  await page.getByLabel('Seconds to wait').selectOption('3');
  await table.button('Done').click();
  await screen.goto('/scoreboard/');
  await pair(page, screen);
  await page.keyboard.press('Escape');
  await table.deal();
  await table.camera.playTo(11.5);
  await expect(screen.getByRole('timer')).toHaveText('Sam, wait. 2');
  await shoot(screen, 'wait');
  await table.camera.hold(1.5);
  await expect(screen.getByRole('timer')).toHaveText('Go, Sam!');
  await shoot(page, 'go');
  expect((await table.heard()).slice(-2)).toEqual(['Sam, wait.', 'Go, Sam!']);
});

test.describe('with one win on a handicap deal already', () => {
  const won = matchOf('Alex', 'Sam');
  const matches = [{ ...won, rules: { ...won.rules, handicap: 6 } }];
  test.use({ storageState: ({ baseURL }, use) => use(deviceWith(baseURL!, { matches })) });

  test('a second leads up the ladder, and a level game ends with a kind word', async ({ page }) => {
    const table = await ladderAt(page, 'draw');
    const offer = page.getByRole('region', { name: 'The next step' });
    await table.open();
    await table.climb('Sam', '3. Fewer cards');
    await table.button('Done').click();
    await table.deal();
    await table.camera.playTo(6.8);
    expect((await table.heard()).at(-1)).toMatch(
      /^Sam has only 14 cards to play, and Alex has 26\./,
    );
    await expect(table.player('Sam')).toContainText('13');
    await expect(table.player('Alex')).toContainText('25');

    await table.agree('Sam won');
    await expect(offer).toContainText(
      'Sam won the last two games. Try this: Sam has only 17 cards',
    );
    await table.camera.hold(1.5);
    expect(await table.heard()).toEqual([
      'Sam wins!',
      "Sam is ready for a step up. It's on the screen.",
    ]);
    await shoot(page, 'result');
    await table.button('Step up').click();
    await expect(offer).toContainText('From the next game');
    await table.button('Settings').click();
    await table.button('A fair game: Fewer cards for Sam').click();
    await expect(page.getByLabel('Cards passed over')).toHaveValue('3');
    await table.button('4. Level').click();
    await table.button('Done').click();
    await table.button('Stop the camera').click();

    await table.deal();
    await table.camera.playTo(6.8);
    expect((await table.heard()).at(-1)).toMatch(/^Full Speed: no turns, and an even deal\./);
    await expect(table.player('Sam')).toContainText('19');
    await expect(table.waits).toHaveCount(0);
    await table.agree('Alex won');
    const kind = 'Sam, you found 1 card that fitted. Well spotted!';
    await expect(table.latest).toContainText(kind);
    expect(await table.heard()).toEqual([`Alex wins! ${kind}`]);
  });
});
