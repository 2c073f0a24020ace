import { expect, test, type BrowserContext, type Page } from '@playwright/test';
import { linkFragment, readLink } from '../../lib/matches/link';
import { corrected } from '../../lib/matches/match';
import { expectAccessible } from './support/accessibility';
import { deviceWith, idleTable, matchOf, storedOn, UNFINISHED } from './support/device';
import { learnerAt } from './support/learner';
import { choose, placeOf } from './support/players';
import { replayOf } from './support/replay';
import { tableOf } from './support/table';

const match = matchOf('Ada', 'Bo');
const REPLAY = '/matches/replay/?id=Ada-Bo';

test.use({
  storageState: ({ baseURL }, use) =>
    use(deviceWith(baseURL!, { matches: [match], unfinished: true })),
});
test.beforeEach(({ context }) => idleTable(context));

async function tabsAt(context: BrowserContext, ...addresses: string[]) {
  const tabs = [];
  for (const address of addresses) {
    const page = await context.newPage();
    await page.goto(address);
    tabs.push({ page, ...replayOf(page), ...tableOf(page) });
  }
  return tabs;
}

async function agree(page: Page, result: string) {
  await page.getByText('Agree on another result').click();
  await page.getByRole('button', { name: result }).click();
}

test('a match is resumed in one tab at a time, from what is stored', async ({ context }) => {
  const [first, second] = await tabsAt(context, '/referee/', '/referee/');
  await expect(second.button('Resume the match')).toBeVisible();
  await first.button('Resume the match').click();
  await first.top('right').click();
  await first.button('Alex played it').click();
  await expect(second.page.getByText('The referee is open in another tab')).toBeVisible();
  await expect(second.button('Leave it')).toHaveCount(0);

  await test.step('another tab can neither rename its players nor delete it', async () => {
    await choose(second.page, 'Near player', 'Kim');
    await second.page.goto('/matches/');
    await second.button('Delete Sam v Alex').click();
    await expect(second.problem).toContainText('being played in another tab');
    await expect(first.player('Sam')).toBeVisible();
    await second.page.goBack();
  });

  await first.button('Settings').click();
  await first.button('Stop the camera').click();
  for (const { page } of [first, second])
    await expect(page.getByText('Cards left: Sam 19, Alex 19.')).toBeVisible();
  await second.button('Resume the match').click();
  await expect(second.player('Alex')).toContainText('19');
  const { corrections } = (await storedOn(second.page)).matches[UNFINISHED.id];
  expect(corrections).toEqual(['seat', 'seat']);
});

test('a tab that has not heard of a resumed match says where it is', async ({ context }) => {
  const [first] = await tabsAt(context, '/referee/');
  const deaf = await context.newPage();
  await deaf.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
    addEventListener('focus', (event) => event.stopImmediatePropagation());
  });
  await deaf.goto('/referee/');
  const second = tableOf(deaf);
  await expect(second.button('Leave it')).toBeVisible();
  await first.button('Resume the match').click();
  await expect(first.player('Sam')).toBeVisible();
  for (const name of ['Resume the match', 'Leave it']) {
    await second.button(name).click();
    await expect(second.problem).toContainText('being played in another tab');
    await second.button('Close').click();
  }
});

test('names and settings changed in two tabs hold in both', async ({ context }) => {
  const [first, second] = await tabsAt(context, '/referee/', '/referee/');
  await choose(first.page, 'Near player', 'Kim');
  await second.button('Rules and sound').click();
  await second.page.getByLabel('A card may go on its own rank').check();
  await first.button('Rules and sound').click();
  for (const { page } of [first, second]) {
    await expect(placeOf(page, 'Near player')).toHaveText('Kim');
    await expect(page.getByLabel('A card may go on its own rank')).toBeChecked();
  }
});

test('a star goes to whoever began the lesson', async ({ context }) => {
  const [{ page }] = await tabsAt(context, '/learn/');
  await choose(page, 'Who is learning', 'Sam');
  await page.getByRole('link', { name: 'Twins' }).click();
  const learner = learnerAt(page);
  await expect(learner.coach).toContainText('Twins');
  await choose((await tabsAt(context, '/learn/'))[0].page, 'Who is learning', 'Zoë');
  await page.reload();
  await expect(learner.coach).toContainText('Twins');
  for (let i = 0; i < 2; i++) {
    await learner.play();
    await learner.button('Next').click();
  }
  const { learners } = await storedOn(page);
  expect(learners).toEqual({ Sam: { stars: ['twins'], slips: 0 } });
});

test('a replay corrected in one tab is shared corrected from the other', async ({ context }) => {
  const [first, second] = await tabsAt(context, REPLAY, REPLAY);
  await expect(second.result).toHaveText('Bo won');
  await agree(first.page, 'Ada won');
  await expect(second.result).toHaveText('Ada won');
  await second.button('Share').click();
  await expect(second.button('Copy')).toBeEnabled();
  const link = await second.page.getByLabel('A link to this moment').inputValue();
  expect((await readLink(new URL(link).hash)).match.games[0].log.at(-1)).toMatchObject({
    type: 'result',
  });
});

test('a replay says that its match was deleted, and takes no correction until it is back', async ({
  context,
}) => {
  const [library, replay] = await tabsAt(context, '/matches/', REPLAY);
  await library.button('Delete Ada v Bo').click();
  await expect(replay.page.getByText('This match was deleted, and is in the bin')).toBeVisible();
  await agree(replay.page, 'Ada won');
  await expect(replay.problem).toContainText('This match has been deleted.');
  await replay.button('Put it back').click();
  await replay.button('Ada won').click();
  await expect(library.page.getByRole('link', { name: /Ada v Bo/ })).toContainText('Ada won');
});

test('a correction to a link outlasts a reload and a visit elsewhere', async ({ context }) => {
  const link = `/matches/replay/#${linkFragment(matchOf('Kim', 'Lou'), { game: 0, t: 0 })}`;
  const [{ page, result }] = await tabsAt(context, link);
  await agree(page, 'Kim won');
  await expect(result).toHaveText('Kim won');
  await page.getByRole('link', { name: 'Matches' }).click();
  await expect(page.getByRole('heading', { name: 'Matches' })).toBeVisible();
  await page.goBack();
  await expect(result).toHaveText('Kim won');
  await page.reload();
  await expect(result).toHaveText('Kim won');
});

test('keeping a link that corrects one’s own match says what changed', async ({ context }) => {
  const outcome = { type: 'win', seat: 0, reason: 'agreed' } as const;
  const theirs = corrected(match, 0, { type: 'result', outcome });
  const link = `/matches/replay/#${linkFragment(theirs, { game: 0, t: 0 })}`;
  const [{ page, button, result }] = await tabsAt(context, link);
  await button('Keep in my library').click();
  await expect(page.getByRole('dialog')).toContainText(
    /was “Bo won” and is now “Ada won”.*Agreed: Ada wins/,
  );
  await expectAccessible(page);
  await button('Open the replay').click();
  await expect(page).toHaveURL(REPLAY);
  await expect(result).toHaveText('Ada won');
});
