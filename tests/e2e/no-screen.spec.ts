import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { PHONE } from './support/device';
import { filmCamera } from './support/film-camera';
import { noteSpeech } from './support/speech';
import { fixtureVideo, tableOf } from './support/table';

test.use(PHONE);

test('talks a game through from set-up to result, with no input after the first tap', async ({
  page,
}, info) => {
  // Three seconds of a bare table, and then a game.
  const [list, film] = [info.outputPath('films.txt'), info.outputPath('film.mp4')];
  const parts = ['no-deal', 'whole-game'].map((name) => `file '${resolve(fixtureVideo(name))}'`);
  writeFileSync(list, parts.join('\n'));
  execFileSync('ffmpeg', [...'-v error -f concat -safe 0 -i'.split(' '), list, '-c', 'copy', film]);
  const camera = await filmCamera(page, film);
  await page.addInitScript(noteSpeech);
  const table = tableOf(page);
  await table.open();
  await table.button('Start the camera').click();

  await camera.playTo(52);
  await expect(table.latest).toContainText('Alex wins!');
  // These players flip before the count-in is over.
  const spoken = await page.evaluate(() => window.spoken);
  expect(spoken.filter((words) => !/^(Three|Two|One|Flip)$/.test(words))).toEqual([
    "I can't see any cards. Point me at the table.",
    'Ready. Turn the centre cards. Sam is nearest me, and Alex is furthest from me.',
    'Two on a jack. Alex, take it back.',
    'Taken back. Play on.',
    'Both stuck?',
    'Sam 18, Alex 13. 4 flips left.',
    'Alex has 3 cards left.',
    'Alex has 2 cards left.',
    'Alex has 1 card left.',
    'Alex wins!',
  ]);
});
