import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { byKeyboard, fits, learnerAt, rankFrom, takes } from './support/learner';
import { choose } from './support/players';

test.use({ viewport: { width: 360, height: 640 } });

test('a learner takes the course by keyboard on a small phone, making each mistake once', async ({
  page,
}) => {
  const learner = learnerAt(page);
  const { coach, button, link } = learner;
  const hears = (words: string | RegExp) => expect(coach).toContainText(words);
  const press = (name: string | RegExp) => byKeyboard(button(name));
  const plays = async (cards = 1) => {
    for (let i = 0; i < cards; i++) expect(await learner.play()).not.toBeNull();
  };
  const solves = async (cards = 1) => {
    await plays(cards);
    await press('Next');
  };
  const slips = async (wanted: Parameters<typeof learner.play>[0], reason: string) => {
    const { top } = (await learner.play(wanted))!;
    await hears(reason);
    await hears(takes(top));
  };
  const starts = async (title: string, first: string, audit = false) => {
    await byKeyboard(link(title === 'The deal' ? 'Start' : 'Next lesson'));
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await hears(first);
    await learner.expectNoSideScroll();
    if (audit) await expectAccessible(page);
  };

  await page.goto('/learn/');
  await learner.expectNoSideScroll();
  await expectAccessible(page);

  await starts('The deal', 'Two cards go face down in the middle.', true);
  await press('Your hand');
  await hears('That’s your hand. Tap the middle.');
  await press('Middle');
  await byKeyboard(button('Side pile').first());
  await press('Your hand');
  await hears('Each draw pile gets 15 cards.');
  await press('Draw pile');
  await press('Flip!');
  await press('Next');
  await hears('You get a star!');
  await expectAccessible(page);

  await starts('One up, one down', 'one up', true);
  await slips((card, top) => !fits(card, top), 'is too far from');
  for (let i = 0; i < 3; i++) await solves();

  await starts('Picture cards', 'After ten come jack, queen and king.');
  await slips((card) => card.startsWith('king'), 'King is too far from ten.');
  await solves(3);
  await solves();

  await starts('The magic ace', 'wheel', true);
  await slips((card) => card.startsWith('two'), 'Two is too far from king.');
  await plays();
  await hears('Ace is next to king.');
  await solves();
  await solves(2);

  await starts('Twins', 'Twins don’t fit!');
  await slips((card, top) => card.startsWith(rankFrom(top, 0)), 'No twins!');
  await solves();
  await solves();

  await starts('Two piles', 'Use either pile.');
  await slips(
    (card, top, tops) => !fits(card, top) && tops.some((other) => fits(card, other)),
    'fits the other pile.',
  );
  await solves();
  await solves();

  await starts('One at a time', 'a run');
  await press('All together');
  await hears('One card at a time, even in a run.');
  await solves(3);

  await starts('Back to five', 'Five cards is a full hand.');
  await press(/^Draw pile/);
  await hears('Play one before you draw.');
  await plays();
  await press(/^Draw pile/);
  await hears('Now you hold 5.');
  await plays();
  await press(/^Draw pile/);
  await press('Next');

  await starts('Stuck? Flip!', 'Nothing fits', true);
  await press('I’m stuck');
  await hears('each pile gets a new card.');
  await solves();
  await press('I’m stuck');
  const { hand, tops } = await learner.look();
  await hears('Look again!');
  await hears(takes(tops.find((top) => hand.some((card) => fits(card, top)))!));
  await solves();
  await press('I’m stuck');
  await hears('Draw first! A new card might fit.');
  await press(/^Draw pile/);
  await press('Next');

  await starts('Winning', 'nothing left to flip', true);
  await press('I win');
  await hears('Nobody wins. It’s a draw.');
  await press('It’s a draw');
  await press('Next');
  await plays(2);
  await hears('No cards left. You win!');
  await press('Next');
  await hears('You can play Speed!');

  await page.goto('/learn/progress/');
  await expect(page.getByText('10 of 10 lessons done')).toBeVisible();
  await expect(page.getByRole('row', { name: / 1 0$/ })).toHaveCount(11);
  await hears('The ending is still a puzzle.');
  await learner.expectNoSideScroll();
  await expectAccessible(page);

  // A drill with no mistake puts that one right.
  await byKeyboard(link('Practise it'));
  await press('It’s a draw');
  await press('Next');
  await solves(2);
  await page.goto('/learn/progress/');
  await hears('You sometimes forget to draw.');
});

test('lessons and the rules follow the house rules, and stars belong to a player', async ({
  page,
}) => {
  const learner = learnerAt(page);
  await page.goto('/learn/');
  await choose(page, 'Who is learning', '<b>Sam</b>');
  await learner.button('House rules and sound').click();
  await page.getByLabel('A card may go on its own rank').check();
  await learner.button('Close').click();

  await page.getByRole('link', { name: 'Twins' }).click();
  await expect(learner.coach).toContainText('In your game, twins fit too.');
  for (let i = 0; i < 2; i++) {
    await learner.play((card, top) => card.startsWith(rankFrom(top, 0)));
    await expect(learner.coach).toContainText('Twins are allowed in your game.');
    await learner.button('Next').click();
  }

  await page.goto('/learn/progress/');
  await expect(page.getByText('1 of 10 lessons done')).toBeVisible();
  await expect(learner.button('Who is learning? <b>Sam</b>')).toBeVisible();
  await choose(page, 'Who is learning', 'Alex');
  await expect(page.getByText('0 of 10 lessons done')).toBeVisible();

  await page.goto('/learn/rules/');
  await expect(page.getByText('A seven takes a six, a seven or an eight.')).toBeVisible();
});

test('the rules print on one sheet', async ({ page }) => {
  await page.goto('/learn/rules/');
  await learnerAt(page).expectNoSideScroll();
  await expectAccessible(page);
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('with no camera, voice or storage it says so, and a lesson can still be done', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    Object.defineProperty(window, 'indexedDB', { value: undefined });
    Object.defineProperty(window, 'speechSynthesis', { value: undefined });
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('No device', 'NotFoundError'));
  });
  const learner = learnerAt(page);
  await page.goto('/learn/twins/');
  await expect(page.getByText('This device has no voice')).toBeVisible();
  await expect(page.getByText('This browser keeps nothing')).toBeVisible();
  await learner.button('Real cards').click();
  await expect(page.getByText('No camera was found')).toBeVisible();

  await learner.button('Play on screen').click();
  for (let i = 0; i < 2; i++) {
    await learner.play();
    await learner.button('Next').click();
  }
  await expect(page.getByRole('img', { name: '1 of 10 stars' })).toBeVisible();
});
