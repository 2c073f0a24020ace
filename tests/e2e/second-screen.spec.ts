import { expect, test, type Page } from '@playwright/test';
import { serve } from '../../lib/cli/serve';
import { mirrored } from '../../lib/pairing/mirror';
import { expectAccessible } from './support/accessibility';
import { idleTable } from './support/device';
import { filmCamera } from './support/film-camera';
import { pair, shoot } from './support/pairing';
import { hostFiles } from './support/site';
import { fixtureVideo, tableOf } from './support/table';

/** All that the relay sends this page. */
function heardBy(page: Page) {
  const heard = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(JSON.parse(`${payload}`))),
  );
  return heard;
}

const storedLogs = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((got) => (request.onsuccess = () => got(request.result)));
    const database = await done(indexedDB.open('speed-referee-matches'));
    const games = await done(database.transaction('games').objectStore('games').getAll());
    database.close();
    return games.map(({ log }) => log);
  });

test('a two-game match is played from a remote, through a cut link', async ({ page, browser }) => {
  let serving = await serve({ port: 0, site: 'out' });
  const { url } = serving;
  const elsewhere = await browser.newContext();
  const [screen, overlay] = [await elsewhere.newPage(), await elsewhere.newPage()];
  const [table, remote] = [tableOf(page), tableOf(screen)];
  const [heard, overheard] = [heardBy(screen), heardBy(overlay)];
  const sight = screen.getByRole('status', { name: 'Referee' });
  const camera = await filmCamera(page, fixtureVideo('foul'));
  /** The camera's page has no clock but the film's. */
  const holdUntil = (check: () => Promise<boolean>) =>
    expect.poll(() => camera.hold(0.5).then(check), { intervals: [100] }).toBe(true);
  async function declare(words: string) {
    await remote.button('Players and result').click();
    await remote.button(words).click();
  }

  await page.goto(`${url}/referee/`);
  await screen.goto(`${url}/scoreboard/`);
  await table.button('Rules and sound').click();
  await page.getByLabel(/^Match/).selectOption('2');
  await page.keyboard.press('Escape');
  await pair(page, screen);
  await table.button('Make a view-only link').click();
  await overlay.goto(await page.getByLabel('Overlay for OBS').inputValue());
  await expectAccessible(page);
  await shoot(page, 'pairings');
  await page.keyboard.press('Escape');
  await table.button('Start the camera').click();

  // From here on nobody touches the camera's page.
  await remote.button('Remote').click();
  await remote.button('Players and result').click();
  for (const [place, name] of Object.entries({ Near: 'Sam', Far: '<i>Alex' })) {
    await screen.getByRole('textbox', { name: `${place} player` }).fill(name);
    await screen.keyboard.press('Enter');
    await expect(screen.getByRole('group', { name, includeHidden: true })).toBeAttached();
  }
  await screen.keyboard.press('Escape');
  await camera.playTo(3, { from: 2 });
  await remote.button('Place the piles by hand').click();
  await holdUntil(() => remote.button('Left centre pile').isVisible());
  await expect(screen.getByRole('img', { name: 'The camera’s whole picture' })).toBeVisible();
  await shoot(screen, 'aiming');
  await remote.button('Done').click();
  await holdUntil(() => screen.getByRole('img', { name: 'The stacks' }).isVisible());

  await camera.playTo(5.8);
  const beforePlay = heard.length;
  await camera.playTo(8);
  await expect(remote.latest).toContainText('Nine on a five. Sam, take it back.');
  await expect(tableOf(overlay).latest).toContainText('Nine on a five.');
  await expect(screen.getByRole('img', { name: 'The stacks' })).toBeVisible();
  expect(heard.slice(beforePlay).filter(({ aim }) => aim)).toEqual([]);
  await expectAccessible(screen);
  await shoot(screen, 'remote');
  const card = overlay.getByRole('img', { name: 'nine of spades' });
  expect((await card.boundingBox())!.height).toBeGreaterThan(50);
  await shoot(overlay, 'overlay');

  await serving.close();
  await expect(sight).toContainText('Out of date');
  await shoot(screen, 'cut');
  await camera.playTo(11.5);
  await expect(remote.latest).toContainText('Nine on a five.');
  serving = await serve({ port: new URL(url).port, site: 'out' });
  await holdUntil(async () => (await sight.innerText()) === 'The referee can see');
  await expect(remote.top('left')).toHaveAccessibleName(/^six of clubs/);

  await remote.top('right').click();
  await remote.button('Sam played it').click();
  await expect(remote.player('<i>Alex')).toContainText(/^20/);
  await declare('Sam won');
  await expect(remote.latest).toContainText('Sam 1, <i>Alex 0.');

  // In the second game the nine lands during a challenge, so the referee can only ask about it.
  await screen.reload();
  await remote.button('Remote').click();
  await camera.playTo(3, { from: 0 });
  await holdUntil(() => screen.getByText('Game 2.').isVisible());
  await camera.playTo(5.8);
  await remote.button('Challenge').click();
  await expect(table.referee).toHaveText('Paused');
  await expect(screen.getByRole('region', { name: 'Verdict' })).toContainText('K♦ on Q♠');
  await expect(screen.getByRole('img', { name: 'Recorded video' })).toBeVisible();
  await shoot(screen, 'challenge');
  await remote.button('Back to the table').click();
  await expect(table.referee).not.toHaveText('Paused');
  await camera.playTo(7, { from: 6.5 });
  for (let to = 7.1; to < 11 && !(await table.button('It’s fine').isVisible()); to += 0.1)
    await camera.playTo(to);
  await remote.button('It’s fine').click();
  await expect(remote.calls.filter({ hasText: 'corrected' })).toHaveCount(1);
  await declare('Sam won');
  await expect(remote.latest).toContainText('Sam takes the match.');

  expect(await remote.calls.allTextContents()).toEqual(await table.calls.allTextContents());
  const logsIn = (all) =>
    all.filter(({ type }) => type === 'change').reduce(mirrored, null)?.shown.logs;
  expect(logsIn(heard)).toHaveLength(2);
  await expect.poll(() => storedLogs(page)).toEqual(logsIn(heard));
  await expect.poll(() => logsIn(overheard)).toEqual(logsIn(heard));
  expect(overheard.filter(({ type }) => type === 'glimpse')).toEqual([]);
  await expect(overlay.locator('body')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await elsewhere.close();
  await serving.close();
});

test('two windows pair on a file host, for Hexal Speed, until the pairing is ended', async ({
  page,
  context,
}) => {
  const host = await hostFiles('out');
  const camera = await filmCamera(page, fixtureVideo('hexal-four'));
  const screen = await context.newPage();
  await context.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ localService: true, lang: 'en-GB' }];
    speechSynthesis.speak = ({ text, onend }) => (spoken.push(text), onend?.());
  });
  const [table, remote] = [tableOf(page), tableOf(screen)];
  await page.goto(`${host.origin}/referee/?game=hexal`);
  await screen.goto(`${host.origin}/scoreboard/`);
  await pair(page, screen);
  await table.button('Make a view-only link').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('npm start -- --lan');
  await page.keyboard.press('Escape');
  await table.button('Start the camera').click();
  await expect(remote.latest).toBeVisible();
  await screen.reload();
  await remote.button('Speak here').click();
  await expect(remote.button('Speak here')).toHaveAttribute('aria-pressed', 'true');

  await camera.playTo(8);
  await expect(remote.latest).toContainText('Purple pinwheel five');
  await expect(remote.latest).toContainText(await table.latest.locator('p').first().innerText());
  await expect.poll(() => screen.evaluate('spoken.join()')).toContain('Purple pinwheel five');
  expect(await page.evaluate('spoken.join()')).not.toContain('Purple');
  await expectAccessible(screen);
  await shoot(screen, 'hexal');

  await table.button('Settings').click();
  await table.button('Second screen (1 paired)').click();
  await expect(page.getByRole('list', { name: 'Pairings' })).toContainText('1 connected');
  await table.button('End').click();
  await expect(screen.getByRole('heading', { name: 'This pairing has ended' })).toBeVisible();
  host.stop();
});

test('over HTTPS nothing connects until it is asked to, and the QR code takes a tap', async ({
  browser,
}, { outputDir }) => {
  const home = process.env.XDG_CONFIG_HOME;
  process.env.XDG_CONFIG_HOME = outputDir;
  const serving = await serve({ port: 0, site: 'out', lan: true, host: '127.0.0.1' });
  if (home) process.env.XDG_CONFIG_HOME = home;
  else delete process.env.XDG_CONFIG_HOME;
  const device = () => browser.newPage({ baseURL: serving.url, ignoreHTTPSErrors: true });
  const [page, screen] = [await device(), await device()];
  await idleTable(page.context());
  const sockets: string[] = [];
  for (const each of [page, screen]) each.on('websocket', (socket) => sockets.push(socket.url()));
  const heard = heardBy(screen);
  await screen.goto('/scoreboard/');
  await page.goto('/referee/');
  await tableOf(page).button('Start the camera').click();
  await expect(tableOf(page).latest).toBeVisible();
  await expect(tableOf(screen).button('Show a code')).toBeVisible();
  expect(sockets).toEqual([]);

  await tableOf(screen).button('Show a code').click();
  await expect.poll(() => heard).toHaveLength(1);
  await expect(screen.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await expectAccessible(screen);
  await shoot(screen, 'qr');
  await page.goto(`/referee/#pair=${heard[0].ticket}`);
  await page.getByRole('switch', { name: /^Let it be a remote/ }).uncheck();
  expect(sockets).toHaveLength(1);
  await tableOf(page).button('Pair').click();
  await expect(tableOf(screen).latest).toHaveText('Deal the cards');
  await expect(tableOf(screen).button('Remote')).toHaveCount(0);

  await page.reload();
  await expect(screen.getByRole('status', { name: 'Referee' })).toContainText('Out of date');
  await tableOf(page).button('Close').click();
  await tableOf(page).button('Start the camera').click();
  await expect(screen.getByRole('status', { name: 'Referee' })).not.toContainText('Out of date');
  await Promise.all([page.close(), screen.close()]);
  await serving.close();
});
