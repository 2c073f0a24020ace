import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readMatch } from '@/lib/matches/read-match';
import { cardCalls, FOUL_CALLS, FOUL_VIDEO, ffmpeg } from '../../support/videos';
import { inShell, run, scratchFolder } from './command';

const MATCH = 'tests/fixtures/version-1/match.json';
/** Writes stop part of the way, after 1 kB, as on a disk that fills. */
const SMALL_DISK = 'ulimit -f 1;';
const scratch = scratchFolder();

function folderWith(folder: string, name: string, contents: string) {
  mkdirSync(scratch(folder));
  writeFileSync(scratch(`${folder}/${name}`), contents);
  return scratch(`${folder}/${name}`);
}

describe.runIf(process.platform === 'linux')('when a write fails', () => {
  it.each([
    ['full', '"$@" >/dev/full', "The output can't be written: the disk is full.\n", 1],
    ['closed', 'set -o pipefail; "$@" | true', '', 0],
  ])('the match is saved though the output is %s', async (name, line, errors, status) => {
    const saved = scratch(`${name}.json`);
    const opening = scratch(`${name}.mp4`);
    ffmpeg('-i', FOUL_VIDEO, '-t', '5.5', '-c', 'copy', opening);
    const ended = await inShell(line, ['video', opening, '--out', saved]);
    expect(ended).toMatchObject({ errors, status });
    expect(readMatch(readFileSync(saved)).games).toHaveLength(1);
  });

  it.each([
    ['"$@" >/dev/full', ['--help']],
    [`${SMALL_DISK} "$@" >'${scratch('report.json')}'`, ['replay', MATCH, '--json']],
  ])('the command fails: %#', async (line, args) => {
    const { errors, status } = await inShell(line, args);
    expect([errors, status]).toEqual([expect.stringContaining("output can't be written"), 1]);
  });

  it('the old match stays whole, and the calls are still printed', async () => {
    const old = folderWith('small', 'old.json', 'an old match');
    const args = ['video', FOUL_VIDEO, '--json', '--out', old, '--force'];
    const { out, errors, status } = await inShell(`${SMALL_DISK} "$@"`, args);
    expect([errors, status]).toEqual([expect.stringContaining(`${old} can't be written`), 1]);
    expect(cardCalls(JSON.parse(out))).toEqual(FOUL_CALLS);
    expect(readFileSync(old, 'utf8')).toBe('an old match');
    expect(readdirSync(scratch('small'))).toEqual(['old.json']);
  });
});

it.skipIf(process.platform === 'win32')('--force replaces only ordinary files', async () => {
  execFileSync('mkfifo', [scratch('pipe')]);
  const { errors, status } = await run(['video', FOUL_VIDEO, '--out', scratch('pipe'), '--force']);
  expect([errors, status]).toEqual([expect.stringContaining('is not an ordinary file'), 1]);
});

it('`deck` writes nothing if one of its names is taken, until it is forced', async () => {
  const mine = folderWith('deck', 'deck.pdf', 'my own');
  const { errors, status } = await run(['deck', '--out', scratch('deck')]);
  expect([errors, status]).toEqual([expect.stringContaining(`${mine} exists already`), 1]);
  expect(readdirSync(scratch('deck'))).toEqual(['deck.pdf']);
  expect(readFileSync(mine, 'utf8')).toBe('my own');

  expect((await run(['deck', '--out', scratch('deck'), '--force'])).status).toBe(0);
  expect(readFileSync(mine, 'latin1')).toMatch(/^%PDF/);
  expect(readdirSync(scratch('deck'))).toHaveLength(218);
});
