import { expect, test } from '@playwright/test';
import { openAsBlob } from 'node:fs';
import { readMatchFile } from '../../lib/matches/archive';
import { expectAccessible } from './support/accessibility';
import { filmCamera } from './support/film-camera';
import { cardIn, cli, downloadBy, replayOf } from './support/replay';
import { fixtureVideo, tableOf } from './support/table';

/** The foul of `whole-game`, and where its pile lies in the recorded picture. */
const FOUL = { card: '2C', place: [0.39, 0.5] };

test('referees and records a whole game, which can be corrected, exported and shared', async ({
  page,
  baseURL,
  browser,
}, info) => {
  const camera = await filmCamera(page, fixtureVideo('whole-game'));
  const origins = new Set<string>();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  const table = tableOf(page);
  await table.open();
  await table.button('Rules and sound').click();
  await page.getByLabel('Match', { exact: true }).selectOption('First to two wins');
  await table.button('Close').click();
  await table.button('Start the camera').click();

  await camera.playTo(12, { from: 2 });
  await expect(table.latest).toContainText('Two on a jack. Alex, take it back.');
  await camera.playTo(22.2);
  await expect(table.latest).toContainText('Three, two, one, flip.');
  await camera.playTo(50);
  await camera.hold(2);
  await expect(table.latest).toContainText('Alex wins!');
  await expect(table.player('Alex')).toContainText(/^0 Alex/);
  await expect(table.player('Sam')).toContainText(/^6 Sam/);
  await expect(table.calls.filter({ hasText: 'Foul' })).toHaveCount(1);
  await expect(table.calls.filter({ hasText: 'Taken back' })).toHaveCount(1);

  // The film's beginning deals a second game.
  await camera.playTo(2.2, { from: 2 });
  await camera.hold(2);
  await camera.playTo(4.5);
  await expect(table.latest).toContainText('Game 2. Sam 0, Alex 1.');

  const replay = replayOf(page);
  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('link', { name: /Sam v Alex.*of video/ }).click();
  await expect(replay.result).toHaveText('Unfinished at 0–1');

  const frame = await test.step('the video shows the card of a call', async () => {
    await replay.lines.filter({ hasText: 'Foul' }).click();
    await expect(replay.verdict).toContainText('Foul. Alex: 2');
    await expect(replay.verdict.getByRole('img', { name: 'The pile at this call' })).toBeVisible();
    const frame = await replay.frame();
    expect(await cardIn(frame, FOUL.place, info.outputPath('pile.png'))).toBe(FOUL.card);
    return frame;
  });

  await test.step('a corrected card changes the result, and the original stays', async () => {
    await replay.lines.filter({ hasText: 'Alex:' }).last().click();
    await replay.button('Correct this call').click();
    await page.getByLabel('Type the card').fill('eleven of cups');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('is not a card');
    await page.getByLabel('Type the card').fill('four of hearts');
    await page.keyboard.press('Enter');
    // It is a query when the card beneath was seen only for a moment.
    await expect(replay.verdict).toContainText(/(Foul|Query). Alex: 4♥.*First called: Legal/);
    await expect(replay.result).toHaveText('Unfinished');
    await expect(replay.lines.filter({ hasText: 'Alex wins' })).toContainText('Overturned');
  });

  await replay.lines.filter({ hasText: 'Foul' }).first().click();
  const [lines, time] = [await replay.lines.allInnerTexts(), await replay.time.innerText()];
  await replay.button('Share').click();
  await expect(replay.button('Copy')).toBeEnabled();
  const link = await page.getByLabel('A link to this moment').inputValue();
  const zip = await downloadBy(page, 'Download a zip');
  expect(zip.name).toMatch(/^[\d-]{10} Sam v Alex\.zip$/);
  expect([...origins]).toEqual([baseURL]);

  const elsewhere = await (await browser.newContext()).newPage();
  const there = replayOf(elsewhere);
  await test.step('the link opens at its moment in an empty profile', async () => {
    await elsewhere.goto(link);
    await expect(there.time).toHaveText(time);
    await expect(there.verdict).toContainText('Foul. Alex: 2');
    expect(await there.lines.allInnerTexts()).toEqual(lines);
    await expect(there.video).toHaveCount(0);
  });

  await test.step('the zip gives the same replay there', async () => {
    await elsewhere.getByRole('link', { name: 'Matches' }).click();
    await expect(elsewhere.getByText('No matches yet')).toBeVisible();
    await elsewhere.getByLabel('Import or restore').setInputFiles(zip.path);
    await elsewhere.getByRole('link', { name: /Sam v Alex/ }).click();
    await there.lines.filter({ hasText: 'Foul' }).first().click();
    expect(await there.lines.allInnerTexts()).toEqual(lines);
    expect((await there.frame()).equals(frame)).toBe(true);
  });
  await elsewhere.context().close();
});

/** Every stored game, as text. */
async function storedGames() {
  const { name } = (await indexedDB.databases()).find(({ name }) => name?.includes('matches'))!;
  return new Promise<string>((resolve) => {
    const opening = indexedDB.open(name!);
    opening.onsuccess = () => {
      const games = opening.result.transaction('games').objectStore('games').getAll();
      games.onsuccess = () => resolve(JSON.stringify(games.result));
    };
  });
}

test('resumes after the page is killed, and settles a challenge from the frames', async ({
  page: first,
  context,
}) => {
  const film = fixtureVideo('foul');
  const before = await filmCamera(first, film);
  const killed = tableOf(first);
  await killed.open();
  await killed.button('Start the camera').click();
  await before.playTo(8, { from: 2 });
  await expect(killed.latest).toContainText('Nine on a five. Sam, take it back.');

  // A correction marks the moment of the crash on the match's own clock.
  await killed.top('right').click();
  await killed.button('Sam played it').click();
  await expect.poll(() => first.evaluate(storedGames), { intervals: [20] }).toContain('correction');
  const crashed = first.waitForEvent('crash');
  (await context.newCDPSession(first)).send('Page.crash').catch(() => {});
  await crashed;
  await first.close();

  const page = await context.newPage();
  const camera = await filmCamera(page, film);
  const [table, replay] = [tableOf(page), replayOf(page)];
  await page.goto('/referee/');
  await expect(page.getByRole('region', { name: 'Unfinished match' })).toContainText(
    'Cards left: Sam 18, Alex 20.',
  );
  await table.button('Resume the match').click();
  await camera.playTo(7.6, { from: 7.5 });
  await camera.hold(3);
  await camera.playTo(12);
  await expect(table.top('left')).toHaveAccessibleName(/^six of clubs/);

  await test.step('a challenge stops the game and shows its last frames', async () => {
    await table.button('Challenge').click();
    await expect(table.referee).toHaveText('Paused');
    await expect(replay.verdict).toContainText(
      /Legal. Sam: 6♣ on 5♥.*one rank above the top card.*Seen by the camera/,
    );
    await expect(replay.drawn).toContainText(/0:\d\d\.\d\dSam.*0:\d\d\.\d\dSam/);
    await page.setViewportSize({ width: 390, height: 800 });
    await page.keyboard.press('End');
    const last = await replay.frameTime();
    await replay.button('Previous frame').click();
    await expect.poll(() => replay.frameTime()).toBeLessThan(last);
    await expectAccessible(page);
    await replay.button('Play on').click();
    await expect(table.referee).not.toHaveText('Paused');
    await page.setViewportSize({ width: 1280, height: 800 });
  });

  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('link', { name: /Sam v Alex/ }).click();
  await expect(replay.lines).toContainText([
    '5♥ onto',
    'Sam: K♦ on Q♠',
    'Sam: 9♠ on 5♥',
    'Sam: 9♠ back to hand',
    'Sam: 6♣ on 5♥',
  ]);
  await replay.button('Share').click();
  const { path } = await downloadBy(page, 'Download a zip');
  const [{ match, pieces }] = await readMatchFile(await openAsBlob(path));
  const crashedAt = match.games[0].log.find(({ kind }) => kind === 'correction')!.t;
  const frames = pieces.flatMap(({ times }) => times);
  expect(crashedAt - frames.findLast((t) => t <= crashedAt)!).toBeLessThan(2000);
  expect(frames.at(-1)).toBeGreaterThan(crashedAt + 2000);
});

test('plays on with no store, says so, and hands over the match', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Storage is blocked', 'SecurityError');
    };
  });
  const table = tableOf(page);
  await table.open();
  await table.hurryThrough('foul');
  await expect(table.problem).toContainText('this match is not being saved');
  const { calls } = cli('replay', (await downloadBy(page, 'Download the match')).path);
  expect(calls.map(({ type }: { type: string }) => type).join(' ')).toBe(
    'flip flip play foul take-back play',
  );
  await page.getByRole('link', { name: 'Matches' }).click();
  await expect(table.problem).toContainText('The library can’t be opened');
});
