import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { fits, learnerAt } from './support/learner';

/** A fixed deal, and a clock that only the test moves, give the same game every time. */
async function race(page: Page, bot: string, luck = 0.25) {
  await page.clock.install();
  await page.goto('/learn/practice/');
  await expect(page.getByText('This device has no voice')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate((fixed) => void (Math.random = () => fixed), luck);
  await page.getByRole('button', { name: bot }).click();
  await page.clock.runFor(2800);
  await expect(learnerAt(page).coach).toHaveText('Flip!');
}

/** Plays what fits, else draws, else says so, thinking this long before each move. */
async function playOut(page: Page, thinkMs: number) {
  const learner = learnerAt(page);
  const emptyDrawPile = learner.button('Draw pile: 0 left');
  for (let moves = 0; !(await learner.button('Play again').isVisible()); moves++) {
    expect(moves).toBeLessThan(300);
    if (thinkMs) await page.clock.runFor(thinkMs);
    if (await learner.play()) continue;
    const drawing = (await learner.look()).hand.includes('gap') && !(await emptyDrawPile.count());
    await page.keyboard.press(drawing ? 'd' : 's');
    if (!drawing) await page.clock.runFor(8000);
  }
  await page.clock.resume();
}

test('a quick learner beats the snail, and the game is kept as practice', async ({ page }) => {
  const learner = learnerAt(page);
  await race(page, 'Snail');
  await learner.button(/^Draw pile/).click();
  await expect(learner.coach).toHaveText('Five cards is a full hand. Play one before you draw.');
  await playOut(page, 0);
  await expect(learner.coach).toHaveText('No cards left. You win!');
  await expectAccessible(page);

  await learner.link('Replay').click();
  await expect(page.getByText('· practice')).toBeVisible();
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('Player 1 won');
});

test('a slow learner loses to the cheetah', async ({ page }) => {
  await race(page, 'Cheetah');
  await playOut(page, 4000);
  await expect(learnerAt(page).coach).toHaveText('No cards left. Cheetah wins this time.');
});

test('a hint names a card that fits, which can be dragged there, and a pause stops the bot', async ({
  page,
}) => {
  const learner = learnerAt(page);
  await race(page, 'Snail', 0.75);
  await page.clock.runFor(3100);
  await expect(learner.coach).toContainText('Put the');
  const [, rank, side] = (await learner.coach.innerText()).match(/the (\w+) on the (\w+) pile/)!;
  const { hand, tops } = await learner.look();
  const [card, pile] = [hand.find((held) => held.startsWith(rank))!, side === 'left' ? 0 : 1];
  expect(fits(card, tops[pile])).toBe(true);
  await learner.button(card).dragTo(page.locator(`[data-pile="${pile}"]`));
  await expect(page.getByText('You: 19 left')).toBeVisible();

  await learner.button('Pause').click();
  const before = await learner.look();
  await page.clock.runFor(60_000);
  expect(await learner.look()).toEqual(before);
});
