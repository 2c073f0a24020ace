import { expect, test, type Locator } from '@playwright/test';
import { corrected } from '../../lib/matches/match';
import { expectAccessible } from './support/accessibility';
import { deviceWith, idleTable, matchOf, PHONE, storedOn, UNFINISHED } from './support/device';
import { tapOn } from './support/finger';
import { learnerAt } from './support/learner';
import { replayOf } from './support/replay';
import { tableOf } from './support/table';

const twiceCorrected = [3, 4].reduce(
  (match, call) => corrected(match, 0, { type: 'overrule', call, note: `${call}` }),
  matchOf('Ada', 'Bo'),
);
const others = Array.from({ length: 9 }, (_, i) => matchOf('Kim', `Rival${i}`));

test.use({
  ...PHONE,
  storageState: ({ baseURL }, use) =>
    use(deviceWith(baseURL!, { matches: [twiceCorrected, ...others], unfinished: true })),
});

const twice = (control: Locator) => tapOn(control, 200);

test('Delete puts one match in the bin, and the X on its bar only closes the bar', async ({
  page,
}) => {
  const { button } = tableOf(page);
  const listed = page.getByRole('list', { name: 'Matches' }).getByRole('link');
  await page.goto('/matches/');
  await twice(button('Delete Kim v Rival7'));
  await expect(page.getByText('Kim v Rival7 is in the bin.')).toBeVisible();
  await twice(button('Close'));
  await expect(button('Undo')).toHaveCount(0);

  await page.reload();
  await expect(listed).toHaveCount(10);
  await twice(button('Bin (1)'));
  await expect(page.getByRole('list', { name: 'In the bin' })).toContainText('30 days left');
  await expectAccessible(page);
  await twice(button('Put back Kim v Rival7'));
  await expect(page.getByText('The bin is empty')).toBeVisible();
  await twice(button('Close'));
  await expect(listed).toHaveCount(11);
});

test('in a replay, Undo undoes one correction, Redo makes it again, and a dialog only opens', async ({
  page,
}) => {
  const { button, lines } = replayOf(page);
  await page.goto('/matches/replay/?id=Ada-Bo');
  await twice(button('Undo').first());
  await expect(button('Redo')).toHaveCount(1);
  await twice(button('Redo'));
  await expect(button('Undo')).toHaveCount(2);
  await lines.nth(5).click();
  await twice(button('Correct this call'));
  await expect(page.getByRole('dialog', { name: 'Correct this call' })).toBeVisible();
  const { corrections } = (await storedOn(page)).matches['Ada-Bo'];
  expect(corrections).toEqual(['overrule', 'overrule', 'strike', 'overrule']);
});

test('at the table, a call only opens its dialog, and Undo does not take the tap that made it', async ({
  page,
  context,
}) => {
  await idleTable(context);
  const table = tableOf(page);
  const made = async () => (await storedOn(page)).matches[UNFINISHED.id].corrections.slice(1);
  await page.goto('/referee/');
  await twice(table.button('Resume the match'));
  await twice(table.calls.filter({ has: page.getByLabel('king of diamonds') }));
  await expect(page.getByRole('dialog')).toContainText('king of diamonds');
  await twice(table.button('Alex played it'));
  await twice(table.button('Undo'));
  await expect.poll(made).toEqual(['seat', 'strike']);
  await twice(table.button('Redo'));
  await expect(table.button('Undo')).toBeVisible();
  await expect.poll(made).toEqual(['seat', 'strike', 'seat']);
});

test('in a lesson, a pile, Draw, I’m stuck and Next each act once', async ({ page }) => {
  const learner = learnerAt(page);
  const { button, coach } = learner;
  await page.goto('/learn/deal/');
  await twice(button('Middle'));
  await expect(coach).toContainText('Tap a side pile.');

  await page.goto('/learn/stuck/');
  await twice(button('I’m stuck'));
  await expect(coach).toContainText('each pile gets a new card.');
  await learner.play();
  await twice(button('Next'));
  await learner.play();
  await twice(button('Next'));
  await twice(button(/^Draw pile/));
  await twice(button('Next'));
  await expect(coach).toContainText('You get a star!');
  expect((await storedOn(page)).learners).toEqual({ '': { stars: ['stuck'], slips: 0 } });
});

test('in practice, and from frame to frame in a replay, every tap counts', async ({ page }) => {
  const { button } = learnerAt(page);
  const counted = async (control: Locator) => {
    await control.evaluate((it) => {
      let taps = 0;
      it.addEventListener('click', () => it.setAttribute('data-taps', `${++taps}`));
    });
    await tapOn(control, 100, 100);
    await expect(control).toHaveAttribute('data-taps', '3');
  };
  await page.goto('/learn/practice/');
  await button(/^Snail/).tap();
  await counted(button(/^Draw pile/));
  await page.goto('/matches/replay/?id=Ada-Bo');
  await counted(button('Next frame'));
});
