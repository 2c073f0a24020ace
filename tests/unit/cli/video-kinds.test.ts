import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { refereed as watched } from '../../../bench/refereed';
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

async function refereed(file: string) {
  let faults = '';
  const referee = await watched(file, { onWarning: (sentence) => (faults = sentence) });
  return { ...referee.report(), faults };
}

const filtered = (filter: string) => (file: string) =>
  ffmpeg('-ss', '2', '-i', FOUL_VIDEO, '-vf', filter, ...QUICK_H264, file);

function fromPhone(file: string) {
  const hevc = ['-c:v', 'libx265', '-preset', 'ultrafast', '-x265-params', 'log-level=0:crf=20'];
  const sound = ['-f', 'lavfi', '-i', 'sine', '-map', '1', '-map', '0', '-shortest'];
  const picture = ['-vf', 'transpose=cclock', '-pix_fmt', 'yuv420p10le', '-tag:v', 'hvc1'];
  ffmpeg('-ss', '2', '-i', FOUL_VIDEO, ...sound, ...picture, ...hevc, file);
  markRotated(file);
}

describe('a video gives the calls of the clean file', () => {
  it.each([
    ["Soirée d'été: 100% HEVC, on its side.MOV", fromPhone],
    ['portrait.mp4', filtered('transpose=clock')],
    ['mirrored.mp4', filtered('hflip')],
    ['480p with oblong pixels.mp4', filtered('scale=640:480')],
    ['4K.mp4', filtered('fps=15,scale=3840:2160:flags=fast_bilinear')],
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
