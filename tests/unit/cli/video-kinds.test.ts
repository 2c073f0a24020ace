import { copyFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { refereed as watched } from '../../../bench/refereed';
import { nodeReaders } from '../../../lib/cli/node-networks';
import { rememberingAnswers } from '../../support/remembered-answers';
import {
  cardCalls,
  ffmpeg,
  FOUL_CALLS,
  FOUL_VIDEO,
  markRotated,
  QUICK_H264,
  recordedWebm,
} from '../../support/videos';
import { scratchFolder } from './command';

const scratch = scratchFolder();
rememberingAnswers((await nodeReaders()).networks);

async function refereed(file: string) {
  let faults = '';
  const referee = await watched(file, { onWarning: (sentence) => (faults = sentence) });
  return { ...referee.report(), faults };
}

const filtered = (filter: string) => (file: string) =>
  ffmpeg('-ss', '2', '-i', FOUL_VIDEO, '-vf', filter, ...QUICK_H264, file);

/** `kinds.sh` beside it made this one. */
const copyOf = (name: string) => (file: string) =>
  copyFileSync(`tests/fixtures/videos/${name}`, file);

function fromPhone(file: string) {
  copyOf('foul-phone.mov')(file);
  markRotated(file);
}

describe('a video gives the calls of the clean file', () => {
  it.each([
    ["Soirée d'été: 100% HEVC, on its side.MOV", fromPhone],
    ['portrait.mp4', filtered('transpose=clock')],
    ['mirrored.mp4', filtered('hflip')],
    ['480p with oblong pixels.mp4', filtered('scale=640:480')],
    ['4K.mp4', copyOf('foul-4k.mp4')],
    [
      'uneven, with no duration.webm',
      (file: string) => writeFileSync(file, recordedWebm(FOUL_VIDEO)),
    ],
  ])('%s', async (name, make) => {
    make(scratch(name));
    const said = await refereed(scratch(name));
    expect(cardCalls(said)).toEqual(FOUL_CALLS);
    expect(said).toMatchObject({ gaps: [], faults: '' });

    // Whoever laid the foul took it back and played, and the other player laid the king.
    const [king, foul, , six] = said.calls.slice(2);
    expect([foul.player, six.player]).toEqual(Array(2).fill(1 - king.player!));
    if (name.endsWith('.MOV')) expect(king).toMatchObject({ pile: 1, player: 1 });
  });

  it('after two minutes of chatter, and with a second game', async () => {
    const parts = [...Array(40).fill('no-deal'), 'foul', 'no-deal', 'foul'];
    const list = parts.map((name) => `file '${process.cwd()}/tests/fixtures/videos/${name}.mp4'`);
    writeFileSync(scratch('parts.txt'), list.join('\n'));
    ffmpeg(
      '-f',
      'concat',
      '-safe',
      '0',
      '-i',
      scratch('parts.txt'),
      '-c',
      'copy',
      scratch('evening.mp4'),
    );
    const { games, calls } = await refereed(scratch('evening.mp4'));
    expect(games?.map(cardCalls)).toEqual([FOUL_CALLS, FOUL_CALLS]);
    expect(calls[0].t).toBeGreaterThan(120);
  });
});
