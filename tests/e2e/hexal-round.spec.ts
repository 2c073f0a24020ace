import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/camera';
import { choose } from './support/players';
import { replayOf } from './support/replay';
import { fixtureVideo, tableOf } from './support/table';

const aWhile = { timeout: 60_000 };

test('referees a four-player round through the camera, and replays it', async ({ cameraPage }) => {
  test.setTimeout(240_000);
  const page = await cameraPage(fixtureVideo('hexal-four'), { holdFirst: 2, holdLast: 20 });
  const [table, replay] = [tableOf(page), replayOf(page)];
  await page.goto('/referee/?game=hexal');
  for (const [seat, name] of ['Sam', 'Ada', 'Kim', 'Lou'].entries())
    await choose(page, `Seat ${seat + 1}`, name);
  await table.button('Start the camera').click();

  await expect(table.latest).toContainText(/Purple pinwheel five.*Lou, take it back/, aWhile);
  await expect(table.latest).toContainText('Refill', aWhile);
  await expect(table.latest).toContainText('Sam wins', aWhile);
  await expect(table.calls.filter({ hasText: 'Foul' })).toHaveCount(1);
  await expect(table.calls.filter({ hasText: 'Target' })).toHaveCount(4);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Matches' }).click();
  await page.getByRole('link', { name: /Sam.*of video/ }).click();
  await expect(replay.result).toContainText('Sam');
  await replay.lines.filter({ hasText: 'Foul' }).click();
  await expect(replay.verdict).toContainText('Foul. Lou: purple pinwheel five');
  await expect(replay.drawn.getByRole('img', { name: 'purple pinwheel five' })).toBeVisible();
  await replay.frameTime();
});
