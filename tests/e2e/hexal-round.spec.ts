import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { filmCamera } from './support/film-camera';
import { choose } from './support/players';
import { replayOf } from './support/replay';
import { fixtureVideo, tableOf } from './support/table';

test('referees a four-player round through the camera, and replays it', async ({ page }) => {
  const camera = await filmCamera(page, fixtureVideo('hexal-four'));
  const [table, replay] = [tableOf(page), replayOf(page)];
  await page.goto('/referee/?game=hexal');
  for (const [seat, name] of ['Sam', 'Ada', 'Kim', 'Lou'].entries())
    await choose(page, `Seat ${seat + 1}`, name);
  await table.button('Start the camera').click();

  await camera.playTo(8);
  await expect(table.latest).toContainText(/Purple pinwheel five.*Lou, take it back/);
  await camera.playTo(15.5);
  await expect(table.latest).toContainText('Refill');
  await camera.playTo(45);
  await camera.hold(3);
  await expect(table.latest).toContainText('Sam wins');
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
