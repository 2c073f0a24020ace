import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { choose, placeOf } from './support/players';
import { tableOf } from './support/table';

test('calls a draw when the side piles are used up', async ({ page }) => {
  const table = tableOf(page);
  await table.open();
  await table.hurryThrough('draw');
  await expect(page.getByText('0 flips left')).toBeVisible();
  await expect(table.latest).toContainText("it's a draw", { ignoreCase: true });
  await expect(table.calls.filter({ hasText: /Foul|Unsure/ })).toHaveCount(0);
});

test('lets the players correct a card, a player and the result in two taps', async ({ page }) => {
  const table = tableOf(page);
  await table.open();
  await table.hurryThrough('foul');
  await expect(table.top('right')).toHaveAccessibleName('king of diamonds on the right pile');
  await expect(table.player('Alex')).toContainText(/^19/);
  await expectAccessible(page);

  await table.top('right').click();
  await expectAccessible(page);
  await table.button('Sam played it').click();
  await expect(table.player('Alex')).toContainText(/^20/);
  await table.button('Undo').click();
  await expect(table.player('Alex')).toContainText(/^19/);

  // The corrected card is judged again, against the queen beneath it.
  await table.top('right').click();
  await table.button('three of clubs').click();
  await expect(table.top('right')).toHaveAccessibleName(/^three of clubs .* foul$/i);

  await table.top('right').click();
  await table.button('One was missed…').click();
  await table.button('two of hearts').click();
  await table.button('Alex played it').click();
  await expect(table.player('Alex')).toContainText(/^18/);

  await table.button('Settings').click();
  await expectAccessible(page);
  await table.button('Sam won').click();
  await expect(table.latest).toHaveText('Sam wins!');
  await expectAccessible(page);

  await table.button('Settings').click();
  await table.button('New match').click();
  await expect(page.getByText('It holds no further game.')).toBeVisible();
});

test('remembers names as text, with the house rules and the wait', async ({ page }) => {
  const table = tableOf(page);
  await table.open();
  await expectAccessible(page);
  await choose(page, 'Near player', '<b>李</b>');
  await table.button('Change ends').click();
  await table.button('Rules and sound').click();
  await page.getByLabel('Cards to play').selectOption('25 and 15');
  await expect(page.getByText('Alex gets 25, and <b>李</b> gets 15.')).toBeVisible();
  await page.getByLabel('Wait before').selectOption('8 seconds');

  await page.reload();
  await expect(placeOf(page, 'Far player')).toHaveText('<b>李</b>');
  await expect(
    page.getByRole('img', { name: /draw pile of 20, and the far one a draw pile of 10/ }),
  ).toBeVisible();
  await table.button('Rules and sound').click();
  await expect(page.getByLabel('Wait before')).toHaveValue('8000');
});
