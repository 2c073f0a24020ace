import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { SPEED_TERMS } from '../../../lib/log/terms';
import { readMatch } from '../../../lib/matches/read-match';
import { median } from '../../../lib/matches/statistics';
import { isCardCall } from '../../../lib/log';
import { expect, test } from '../../../tests/e2e/support/camera';
import { downloadBy } from '../../../tests/e2e/support/replay';
import { fixtureVideo, tableOf } from '../../../tests/e2e/support/table';

/** In this order, so that a machine that is warming up or slowing down favours neither. */
const RUNS = [false, true, true, false, true, false, false, true];
/** The first twelve cards of the game, up to the jack of clubs. */
const FILM = { from: 3.5, to: 17.5, holdFirst: 2, holdLast: 20 };

/** Marks the tap that starts the match's clock, and each card as it appears on the screen. */
function markCards(): void {
  addEventListener('click', () => performance.mark('tap'), { capture: true });
  new MutationObserver(() => {
    for (const top of document.querySelectorAll('[title^="Correct the"] img')) {
      performance.mark(top.getAttribute('alt')!);
    }
  }).observe(document, { childList: true, subtree: true });
}

/** The product always records, so the baseline is a browser that can't: no video, still or store. */
function preventRecording(): void {
  const refuse = () => {
    throw new DOMException('Switched off', 'SecurityError');
  };
  Object.assign(window, { VideoEncoder: undefined });
  OffscreenCanvasRenderingContext2D.prototype.putImageData = refuse;
  IDBFactory.prototype.open = refuse;
}

async function downloadMatch(page: Page, recorded: boolean) {
  if (recorded) {
    await page.getByRole('link', { name: 'Matches' }).click();
    await page.getByRole('link', { name: /of video/ }).click();
    await page.getByRole('button', { name: 'Share' }).click();
  }
  return readMatch(readFileSync((await downloadBy(page, 'Download the match')).path));
}

/** For each card, from the capture of the frame in which it touched until it is on the screen. */
async function delaysMs(page: Page, recorded: boolean): Promise<number[]> {
  await page.addInitScript(markCards);
  if (!recorded) await page.addInitScript(preventRecording);
  const table = tableOf(page);
  await table.open();
  await table.button('Start the camera').click();
  await expect(table.top('left')).toHaveAccessibleName(/^jack of clubs/, { timeout: 90_000 });
  const marks = await page.evaluate(() =>
    performance.getEntriesByType('mark').map(({ name, startTime }) => ({ name, startTime })),
  );
  const markOf = (wanted: string) => marks.find(({ name }) => name === wanted)?.startTime;
  const { games } = await downloadMatch(page, recorded);
  await page.context().browser()?.close();

  return games[0].log.flatMap((entry) => {
    if (entry.kind !== 'call' || !isCardCall(entry) || !entry.card) return [];
    const shownAt = markOf(SPEED_TERMS.name(entry.card));
    return shownAt === undefined ? [] : shownAt - markOf('tap')! - entry.touchedAt;
  });
}

test('recording leaves the delay of calls within 20%', async ({ cameraPage }) => {
  const delays: Record<'without' | 'recording', number[]> = { without: [], recording: [] };
  for (const recorded of RUNS) {
    const page = await cameraPage(fixtureVideo('whole-game'), FILM);
    const run = await delaysMs(page, recorded);
    const kind = recorded ? 'recording' : 'without';
    console.log(`${kind}: median ${Math.round(median(run)!)} ms over ${run.length} cards`);
    delays[kind].push(...run);
  }
  const [without, recording] = Object.values(delays).map((ms) => ({
    cards: ms.length,
    'median ms': Math.round(median(ms)!),
    '90th percentile': Math.round(ms.toSorted((a, b) => a - b)[Math.floor(0.9 * ms.length)]),
  }));
  console.table({ without, recording });
  expect(recording['median ms']).toBeLessThanOrEqual(1.2 * without['median ms']);
});
