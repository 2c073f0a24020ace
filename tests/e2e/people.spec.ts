import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { deviceWith, idleTable, matchOf, storedOn } from './support/device';
import { learnerAt } from './support/learner';
import { choose, placeOf } from './support/players';
import { tableOf } from './support/table';

const LONG = 'Maximiliana Wolfeschlege';

test.use({
  viewport: { width: 320, height: 568 },
  storageState: ({ baseURL }, use) =>
    use(deviceWith(baseURL!, { matches: [matchOf('Kim', 'Smm')], unfinished: true, extras: true })),
});
test.beforeEach(({ context }) => idleTable(context));

/** Nothing that holds a name, a figure or a setting is wider than its place. */
async function expectUncut(page: Page, name: string) {
  const cut = await page
    .locator('html, dialog, [aria-label=Figures], th')
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.tagName),
    );
  await page.screenshot({
    path: test.info().outputPath(`${name}.png`),
    fullPage: name === 'replay',
  });
  expect.soft(cut, name).toEqual([]);
}

test('a player is renamed, merged, put in the right seat and deleted, on the smallest phone', async ({
  page,
}) => {
  const { button } = tableOf(page);
  const inDialog = (name: string) =>
    page.getByRole('dialog').getByRole('button', { name, exact: true });
  await page.goto('/matches/');
  await button('Players').click();
  await inDialog('Sam').click();
  await page.getByLabel('Name', { exact: true }).fill(LONG);
  await page.keyboard.press('Enter');
  await inDialog('Smm').click();
  await page.getByLabel('The same person as').selectOption(LONG);
  await expectAccessible(page);
  await expectUncut(page, 'player');
  await button('Merge the two').click();
  await inDialog('Zoë').click();
  await button('Delete this player').click();
  await button('Close').click();
  await expect(button('Bin (1)')).toBeVisible();

  await page.getByLabel('Search by player').fill(`Kim v ${LONG}`);
  await expectUncut(page, 'library');
  await page.getByRole('link', { name: `Kim v ${LONG}` }).click();
  const result = page.getByRole('status', { name: 'Result' });
  await expect(result).toHaveText(`${LONG} won`);
  await expectUncut(page, 'replay');
  await button('Who played?').click();
  await button('The names were the wrong way round').click();
  await expect(result).toHaveText('Kim won');

  await page.goto('/referee/');
  await button('Resume the match').click();
  await expect(tableOf(page).player(LONG)).toBeVisible();
  await expectUncut(page, 'table');
  await button('Settings').click();
  await expectUncut(page, 'menu');
  await page.getByLabel(`Coach ${LONG}`).scrollIntoViewIfNeeded();
  await expectUncut(page, 'settings');
});

test('changing ends keeps a win with its winner, and mending the names moves it', async ({
  page,
}) => {
  const { button, latest, player, problem } = tableOf(page);
  await page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia;
    navigator.mediaDevices.getUserMedia = async () => (window.stream = await open());
  });
  await page.goto('/referee/');
  await button('Resume the match').click();
  await button('Settings').click();
  await choose(page, 'Far player', 'Ada');
  await button('Ada has played here all match').click();
  await button('Sam won').click();
  await button('Settings').click();
  await button('Change ends').click();
  await expect(placeOf(page, 'Near player')).toHaveText('Ada');
  await expect(latest).toContainText('Sam wins!');
  await button('The names were the wrong way round').click();
  await expect(latest).toContainText('Ada wins!');
  await button('Close').click();

  await test.step('an unplugged camera leaves the score and the settings', async () => {
    await page.evaluate(() => {
      const [track] = window.stream.getVideoTracks();
      navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException('', 'NotFoundError'));
      track.stop();
      track.dispatchEvent(new Event('ended'));
    });
    await expect(problem).toContainText('camera');
    await expect(player('Ada')).toBeVisible();
    await expectUncut(page, 'unplugged');
  });
  await button('Settings').click();
  await button('Change to Hexal Speed').click();
  await button('Settings').click();
  await expect(page.getByLabel('Never more than six in hand')).toBeVisible();
  await page.goto('/matches/');
  await expect(page.getByRole('link', { name: 'Ada v Sam' })).toContainText('Ada won');
});

test('each learner has their own deal, and looking at a coached game seats nobody', async ({
  page,
}) => {
  const { button } = learnerAt(page);
  await page.goto('/learn/rules/');
  await expect(button('Who is learning? Zoë')).toBeVisible();
  await expect(page.getByText('Each draw pile gets 15 cards.')).toBeVisible();
  await choose(page, 'Who is learning', 'Alex');
  await expect(page.getByText('Your draw pile gets 18 cards. Theirs gets 12.')).toBeVisible();

  await page.goto('/learn/');
  await choose(page, 'Who is learning', LONG);
  await expectUncut(page, 'course');
  const before = await storedOn(page);
  await button('A real game, with the coach').click();
  await expect(page.getByLabel(`Coach ${LONG}`)).toBeChecked();
  await expectUncut(page, 'coached');
  await placeOf(page, 'Far player').click();
  await expectAccessible(page);
  await expectUncut(page, 'picker');
  await page.keyboard.press('Escape');
  await button('Close').click();
  expect(await storedOn(page)).toEqual(before);
});

test('stars won with no name wait until someone says that they are theirs', async ({ page }) => {
  const learner = learnerAt(page);
  await page.goto('/learn/');
  await choose(page, 'Who is learning', 'No name');
  await page.getByRole('link', { name: 'Two piles' }).click();
  await expect(learner.coach).toContainText('Use either pile.');
  await expectUncut(page, 'lesson');
  for (let i = 0; i < 2; i++) {
    await learner.play();
    await learner.button('Next').press('Enter');
  }
  await page.goto('/learn/progress/');
  await choose(page, 'Who is learning', 'Lou');
  await learner.button('No, someone else').click();
  await expect(page.getByText('0 of 10 lessons done')).toBeVisible();
  await choose(page, 'Who is learning', 'No name');
  await choose(page, 'Who is learning', 'Kim');
  await learner.button('Yes, that was me').click();
  await expect(page.getByText('1 of 10 lessons done')).toBeVisible();
});

test('Back closes the demo', async ({ page }) => {
  const { button } = tableOf(page);
  await page.goto('/');
  await button('Watch the demo').click();
  await expect(page.getByText('Rendered video')).toBeVisible();
  await page.goBack();
  await expect(button('Watch the demo')).toBeVisible();
});
