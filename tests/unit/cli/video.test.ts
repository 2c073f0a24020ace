import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { decodeVideo } from '../../../lib/cli/video-file';
import { readMatch } from '../../../lib/matches/read-match';
import { cardCalls, ffmpeg, FOUL_CALLS, FOUL_VIDEO, QUICK_H264 } from '../../support/videos';
import { inShell, run, scratchFolder, start } from './command';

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

  it('keeps the calls before the cut in a file that was cut short, and gives the gap', async () => {
    const whole = readFileSync(FOUL_VIDEO);
    const file = written('short.mp4', whole.subarray(0, 0.75 * whole.length));
    const saved = scratch('short.json');
    const { out, errors } = await run(['video', file, '--json', '--out', saved]);
    expect(cardCalls(JSON.parse(out)).slice(0, 4)).toEqual(FOUL_CALLS.slice(0, 4));
    expect(JSON.parse(out).gaps).toEqual([{ t: expect.closeTo(9.4, 0), cause: 'frames-stopped' }]);
    expect(errors).toContain(`${file} is cut short`);
    expect((await run(['replay', saved, '--json'])).out).toBe(out);
  });

  it('says when the temporary folder is unusable, and exits', async () => {
    const { errors, status } = await run(['video', FOUL_VIDEO], { TMPDIR: scratch('none') });
    expect(errors).toMatch(/^The temporary folder \S+none can't be used: .*\.\n$/);
    expect(status).toBe(1);
  });
});

describe.skipIf(process.platform === 'win32')('video, on Unix', () => {
  it('reads standard input', async () => {
    const line = `cat ${NO_DEAL} | "$@"`;
    expect((await inShell(line, ['video', '/dev/stdin'])).errors).toContain('shows no deal');
  });

  it('needs no option that ffmpeg 4.4 lacks', async () => {
    const real = execFileSync('which', ['ffmpeg'], { encoding: 'utf8' }).trim();
    const refuses = `*-fps_mode*) echo "[error] Unrecognized option 'fps_mode'." >&2; exit 1;;`;
    const script = `case "$*" in ${refuses} esac; exec ${real} "\${@/#-vsync/-fps_mode}"`;
    mkdirSync(scratch('old'));
    chmodSync(written('old/ffmpeg', `#!/bin/bash\n${script}\n`), 0o755);
    const { errors } = await run(['video', NO_DEAL], { PATH: scratch('old') });
    expect(errors).toContain('shows no deal');
  });

  it.each([
    ['starting', 'echo libx.so is missing >&2; exit 127', 'failed, saying:\n  libx.so is missing'],
    [
      'an option',
      `echo '[out#0 @ 0x1] [fatal] No such option' >&2; exit 8`,
      'failed, saying:\n  No such option',
    ],
    ['being killed', 'kill -KILL $$', 'was ended by SIGKILL without a word.'],
  ])('blames ffmpeg, not the file, when it fails at %s', async (name, script, said) => {
    mkdirSync(scratch(name));
    chmodSync(written(`${name}/ffmpeg`, `#!/bin/sh\n${script}\n`), 0o755);
    const { errors, status } = await run(['video', FOUL_VIDEO], { PATH: scratch(name) });
    expect([errors, status]).toEqual([`${FOUL_VIDEO} could not be decoded: ffmpeg ${said}\n`, 1]);
  });

  let film: Buffer | undefined;

  async function interrupted(name: string, ...options: string[]) {
    // The noise makes the still end larger than any buffer on the way.
    const still = 'fps=15,tpad=stop_mode=clone:stop_duration=10,noise=alls=3:allf=t';
    film ??= ffmpeg(
      '-i',
      FOUL_VIDEO,
      '-vf',
      still,
      ...'-c:v mjpeg -q:v 4 -f matroska -'.split(' '),
    );
    // Through a named pipe that stays open, so the command has read it all but can't have ended.
    const file = scratch(name);
    execFileSync('mkfifo', [file]);
    const { child, ended } = start(['video', file, '--json', ...options]);
    const pipe = await open(file, 'w');
    await pipe.writeFile(film);
    // To the whole process group, as a terminal sends it.
    process.kill(-child.pid!, 'SIGINT');
    return ended.finally(() => pipe.close());
  }

  it('prints and saves the calls so far on Ctrl-C', async () => {
    const { out, errors, status } = await interrupted('endless.mkv', '--out', scratch('part.json'));
    expect(cardCalls(JSON.parse(out)).slice(0, FOUL_CALLS.length)).toEqual(FOUL_CALLS);
    expect(errors).toMatch(/^\S+endless.mkv was stopped at 0:[12]\d\.\d: [^\n]*\n$/);
    expect(status).toBe(130);
    expect(readMatch(readFileSync(scratch('part.json'))).games).toHaveLength(1);
  });

  it('keeps an old match on Ctrl-C, even with --force', async () => {
    const old = written('old.json', 'an old match');
    const { errors, status } = await interrupted('again.mkv', '--out', old, '--force');
    expect(errors).toContain(`${old} was left as it was`);
    expect([readFileSync(old, 'utf8'), status]).toEqual(['an old match', 130]);
  });
});
