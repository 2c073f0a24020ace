import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { decodeVideo } from '../../../lib/cli/video-file';
import { cardCalls, ffmpeg, FOUL_CALLS, FOUL_VIDEO, QUICK_H264 } from '../../support/videos';
import { run, scratchFolder, start } from './command';

const NO_DEAL = 'tests/fixtures/videos/no-deal.mp4';
const scratch = scratchFolder();

function written(name: string, contents: string | Buffer) {
  writeFileSync(scratch(name), contents);
  return scratch(name);
}

function made(name: string, ...args: string[]) {
  ffmpeg(...args, scratch(name));
  return scratch(name);
}

async function sizesOf(file: string) {
  const sizes = new Set();
  for await (const { picture } of decodeVideo(file))
    sizes.add(`${picture.width}x${picture.height}`);
  return [...sizes];
}

describe('video', () => {
  it('prints the calls for people, and the stretch that it could not see', async () => {
    const blackout = "drawbox=c=black:t=fill:enable='between(t,7.2,8)'";
    const file = made('blackout.mp4', '-i', FOUL_VIDEO, '-vf', blackout, ...QUICK_H264);
    const { out, errors, status } = await run(['video', file]);
    expect(out).toMatch(/0:06\.\d +foul +pile 1 +Nine on a five\. Player 1, take it back\./);
    expect(out).toMatch(
      /0:07\.2 +gap +It's too dark to see the cards\. Watching again at 0:08\.\d/,
    );
    expect(out).toMatch(/The game was not finished\.\n$/);
    expect([errors, status]).toEqual(['', 0]);
  });

  it.each([
    ['does not exist', () => scratch('missing.mp4')],
    ['is a folder', () => scratch('.')],
    ['is empty', () => written('empty.mp4', '')],
    ['is not a video', () => written('notes.webm', 'Sam owes Alex a coffee.')],
    ['is not a video', () => written('notes.txt', 'Sam owes Alex a coffee.\n'.repeat(200))],
    ['is a still picture', () => 'tests/fixtures/pictures/pile-7H.jpg'],
    ['holds no video', () => made('talk.wav', '-f', 'lavfi', '-i', 'sine=d=0.2')],
    [
      'is an incomplete video',
      () =>
        written(
          'cut.mp4',
          readFileSync(made('whole.mp4', '-i', NO_DEAL, '-c', 'copy')).subarray(0, 20_000),
        ),
    ],
  ])('says that a file %s', async (fault, make) => {
    const file = make();
    await expect(sizesOf(file)).rejects.toThrow(`${file} ${fault}`);
  });

  it('follows a picture that changes its size', async () => {
    const part = (scale: string) =>
      ffmpeg(
        '-i',
        NO_DEAL,
        '-t',
        '0.3',
        '-vf',
        `scale=${scale},setsar=1`,
        ...QUICK_H264,
        '-f',
        'h264',
        '-',
      );
    const file = written('turned.h264', Buffer.concat([part('320:180'), part('180:320')]));
    expect(await sizesOf(file)).toEqual(['320x180', '180x320']);
  });

  it('fails with one sentence when there is no deal, and says what is wrong with the film', async () => {
    const file = made('dark.mp4', '-i', NO_DEAL, '-vf', 'fps=4,lutyuv=y=val/4', ...QUICK_H264);
    const { out, errors, status } = await run(['video', file, '--json']);
    expect(errors).toMatch(
      /^\S+ is very dark and has only 4 frames a second, and shows no deal: .*\.\n$/,
    );
    expect([out, status]).toEqual(['', 1]);
  });

  it('says when ffmpeg is missing', async () => {
    const { errors, status } = await run(['video', FOUL_VIDEO], { PATH: scratch('.') });
    expect(errors).toMatch(/^\S+foul.mp4 needs ffmpeg, which is not on the path: .*\n$/);
    expect(status).toBe(1);
  });

  it('keeps the calls before the damage in a file that was cut short', async () => {
    const whole = readFileSync(FOUL_VIDEO);
    const file = written('short.mp4', whole.subarray(0, 0.75 * whole.length));
    const { out, errors } = await run(['video', file, '--json']);
    expect(cardCalls(JSON.parse(out)).slice(0, 4)).toEqual(FOUL_CALLS.slice(0, 4));
    expect(errors).toContain(`${file} is damaged in places`);
  });

  it.skipIf(process.platform === 'win32')('prints the calls so far on Ctrl-C', async () => {
    const still = ['-vf', 'tpad=stop_mode=clone:stop_duration=10,noise=alls=3:allf=t'];
    const film = ffmpeg(
      '-i',
      FOUL_VIDEO,
      ...still,
      '-c:v',
      'mjpeg',
      '-q:v',
      '4',
      '-f',
      'matroska',
      '-',
    );
    // Through a named pipe that stays open, so the command has read it all but can't have ended.
    const file = scratch('endless.mkv');
    execFileSync('mkfifo', [file]);
    const { child, ended } = start(['video', file, '--json']);
    const pipe = await open(file, 'w');
    await pipe.writeFile(film);
    child.kill('SIGINT');
    const { out, errors, status } = await ended;
    await pipe.close();
    expect(cardCalls(JSON.parse(out)).slice(0, FOUL_CALLS.length)).toEqual(FOUL_CALLS);
    expect(errors).toMatch(/endless.mkv was stopped at 0:[12]\d\.\d/);
    expect(status).toBe(130);
  });
});
