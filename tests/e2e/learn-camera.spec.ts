import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { filmCamera } from './support/film-camera';
import { learnerAt } from './support/learner';
import { choose } from './support/players';
import { momentCamera } from './support/still-camera';
import { fixtureVideo, tableOf } from './support/table';

test('a lesson with real cards explains a wrong one and praises the right ones', async ({
  page,
}) => {
  const show = await momentCamera(page, fixtureVideo('single-pile'));
  const { coach, button } = learnerAt(page);
  const sureOfCard = page.locator('[data-card="sure"]');
  /** A hand comes to the pile at this second of the film, and then leaves. */
  async function move(seconds: number, answer: string) {
    await show(seconds);
    await expect(sureOfCard).toHaveCount(0);
    await show(seconds + 1.5);
    await expect(coach).toContainText(answer);
  }
  await page.goto('/learn/up-or-down/');
  await show(3.5);
  await button('Real cards').click();
  await expect(coach).toContainText('I see a seven.');
  await expect(sureOfCard).toHaveCount(1);

  await move(5, 'Nine is too far from seven. A seven takes a six or an eight. Take the nine back.');
  await move(8, 'Good. Try again.');
  await move(11, 'Eight is one up from seven.');
  await move(14, 'Nine is one up from eight.');
  await move(17, 'Ten is one up from nine. You get a star!');

  await page.goto('/learn/progress/');
  await expect(page.getByRole('row', { name: 'A card too far away 1 0' })).toBeVisible();
});

test('“What can I play?” marks the cards that fit, each with its pile', async ({ page }) => {
  const show = await momentCamera(page, fixtureVideo('five-cards'));
  const { coach, button } = learnerAt(page);
  await page.goto('/learn/what-can-i-play/');
  await show(2);
  await button('Look at my cards').click();
  await expect(coach).toHaveText(
    'The eight goes on the seven and the ace goes on the king. Your longest run, using both piles, is eight, ace.',
  );
  const cards = page.getByRole('list', { name: 'Your cards' }).getByRole('listitem');
  await expect(cards).toHaveText([/fits on.*7/, '', /fits on.*K/, '', '']);
  await expectAccessible(page);
});

test('coach mode shows and says what the piles take, and a wrong card goes back free', async ({
  page,
}) => {
  const camera = await filmCamera(page, fixtureVideo('foul'));
  const { button, link } = learnerAt(page);
  const table = tableOf(page);
  await page.goto('/learn/');
  await choose(page, 'Who is learning', 'Sam');
  await button('A real game, with the coach').click();
  await expect(page.getByLabel('Coach Sam')).toBeChecked();
  await page.getByLabel('Wait before a spoken hint').selectOption('4 seconds');
  await link('To the table').click();
  await button('Start the camera').click();

  await camera.playTo(8.5, { from: 2 });
  await expect(table.latest).toContainText(
    'A five takes a four or a six. Take the nine back. It’s free!',
  );
  await camera.playTo(12);
  await camera.hold(4);
  await expect(table.latest).toContainText(
    'Sam, look at your cards. A six takes a five or a seven. A king takes a queen or an ace.',
  );
  await expect(table.top('left').getByRole('img', { name: 'takes five or seven' })).toBeVisible();
  await expect(table.top('right').getByRole('img', { name: 'takes queen or ace' })).toBeVisible();

  await page.goto('/learn/progress/');
  await expect(page.getByRole('row', { name: 'A card too far away 0 1' })).toBeVisible();
});
