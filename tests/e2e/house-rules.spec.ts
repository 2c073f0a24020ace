import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { PHONE } from './support/device';
import { fits, learnerAt } from './support/learner';

test.use(PHONE);

test('a preset is changed and saved, another tab follows, and practice is played by it', async ({
  page,
  context,
}) => {
  const { button, coach, ...learner } = learnerAt(page);
  const sheet = await context.newPage();
  await sheet.goto('/learn/rules/');
  await page.clock.install();
  await page.goto('/learn/');
  await button('House rules and sound').click();
  const sets = page.getByLabel('Set of rules');
  await sets.selectOption('Playground');
  await page.getByLabel('Jokers are wild').check();
  await page.getByLabel('Cards in hand').selectOption('7');
  await page.getByLabel('Penalty for a foul').selectOption('3');
  await button('Save as your own').press('Enter');
  await page.keyboard.type('<b>Ours</b>\n');
  await sets.selectOption('Classic');
  await expect(sheet.getByText('Never hold more than five.')).toBeVisible();
  await sets.selectOption('<b>Ours</b>');
  await expect(sheet.getByText('Never hold more than seven.')).toBeVisible();
  await expectAccessible(page);
  const pdf = (await sheet.pdf({ format: 'Letter' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);

  await page.goto('/learn/practice/');
  await expect(page.getByText('tap its cards in order')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  // This deals the learner both jokers.
  await page.evaluate(() => void (Math.random = () => 0.148));
  await page.getByRole('button', { name: 'Snail' }).click();
  await page.clock.runFor(2800);
  await expect(page.getByText('You: 21 left')).toBeVisible();

  const goes = (card: string, top: string) => [card, top].includes('joker') || fits(card, top);
  await learner.play((card, top) => !goes(card, top));
  await expect(coach).toContainText('That costs three seconds.');
  await page.clock.runFor(1000);
  await expect(page.getByRole('timer')).toHaveText('Wait 2');
  await page.clock.runFor(2000);

  // Of two jokers, the one that was tapped leaves the hand.
  const { hand } = await learner.look();
  const [first, other] = [hand.indexOf('joker'), hand.findIndex((card) => card !== 'joker')];
  for (const key of [`${first + 1}`, `${other + 1}`, 'ArrowLeft']) await page.keyboard.press(key);
  await expect(coach).toHaveText('A run of two, in one trip!');
  expect((await learner.look()).hand).toEqual(hand.with(first, 'gap').with(other, 'gap'));
  expect(hand.filter((card) => card === 'joker')).toHaveLength(2);

  for (let moves = 0; !(await button('Slap!').isVisible()); moves++) {
    expect(moves).toBeLessThan(200);
    if (await learner.play(goes)) continue;
    const drawing =
      (await learner.look()).hand.includes('gap') && !(await button('Draw pile: 0 left').count());
    await page.keyboard.press(drawing ? 'd' : 's');
    if (!drawing) await page.clock.runFor(8000);
  }
  await expect(coach).toHaveText('No cards left. Slap the piles!');
  await page.keyboard.press('ArrowDown');
  await expect(coach).toHaveText('Slap! You win!');
});
