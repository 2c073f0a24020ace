import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { byKeyboard, learnerAt } from './support/learner';

test.use({ viewport: { width: 360, height: 640 } });

const shared = (card: string, target: string) =>
  card.split(' ').filter((value) => target.split(' ').includes(value));
const matches = (card: string, target: string) => shared(card, target).length > 0;

test('a learner takes the Hexal course by keyboard on a small phone', async ({ page }) => {
  const learner = learnerAt(page);
  const hears = (words: string | RegExp) => expect(learner.coach).toContainText(words);
  const press = async (...names: (string | RegExp)[]) => {
    for (const name of names) await byKeyboard(learner.button(name));
  };
  const plays = async (cards = 1) => {
    for (let i = 0; i < cards; i++) expect(await learner.play(matches)).not.toBeNull();
  };
  const solves = async (cards = 1) => {
    await plays(cards);
    await press('Next');
  };
  const starts = async (title: string) => {
    await byKeyboard(learner.link(title === 'The deal' ? 'Start' : 'Next lesson'));
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expect(page.getByRole('progressbar')).toBeAttached();
    await learner.expectNoSideScroll();
  };

  await page.goto('/learn/hexal/');
  await starts('The deal');
  await press('Your stack', 'Your hand', 'Target deck', 'Turn!', 'Next');

  for (const title of ['Same colour', 'Same shape', 'Same number']) {
    await starts(title);
    const { top } = (await learner.play((card, target) => !matches(card, target)))!;
    await hears(`matches nothing. You need ${top.split(' ')[0]}, `);
    await solves();
    await solves();
  }

  await starts('Say it!');
  for (let i = 0; i < 3; i++) {
    const [target] = (await learner.look()).tops;
    const beneath = await page.locator('img:has(+ [data-pile])').getAttribute('alt');
    await press(new RegExp(`^${shared(target, beneath!)[0]}$`, 'i'), 'Next');
  }

  await starts('Keep going');
  await solves(3);

  await starts('Call “Hexal!”');
  await expectAccessible(page);
  await press('Hexal!');
  await hears('You still hold 2 cards.');
  await plays(2);
  await press('Hexal!', /^Draw stack/, 'Turn!', 'Next');

  await starts('Back to six');
  await press(/^Draw stack/);
  await hears('Nobody draws until somebody calls');
  await solves();
  await press(/^Draw stack/, 'Turn!', 'Next');

  await starts('All stuck?');
  await press('I’m stuck');
  await solves();
  await press('I’m stuck');
  await hears('Look again!');
  await solves();

  await starts('Winning');
  await press(/^Draw stack/, 'Next');
  await solves(2);
  await hears('You can play Hexal Speed!');
});
