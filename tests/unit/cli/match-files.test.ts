import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { replay } from '@/lib/cli/replay';
import { video } from '@/lib/cli/video-command';
import { writeZip } from '@/lib/matches/archive';
import { bare } from '@/lib/matches/media';
import { readMatch } from '@/lib/matches/read-match';
import { matchJson } from '@/lib/matches/write-match';
import { botMatch } from '../matches/sample-matches';

const VIDEO = 'tests/fixtures/videos/foul.mp4';
const folder = mkdtempSync(join(tmpdir(), 'speed-referee-matches-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function written(name: string, contents: string | Uint8Array) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

async function printedBy(command: () => Promise<void>) {
  const log = vi.spyOn(process.stdout, 'write').mockImplementation(() => true);
  log.mockClear();
  await command();
  return log.mock.calls.join('');
}

test('`replay` prints what `video --out` printed', async () => {
  const out = written('foul.json', 'an older match');
  const watched = await printedBy(() => video(VIDEO, { json: true, out, force: true }));
  expect(watched).toContain('"foul"');
  expect(await printedBy(() => replay(out, { json: true }))).toBe(watched);
  const { model, games } = readMatch(readFileSync(out));
  expect(model).toMatch(/^[\da-f]{12}$/);
  expect(games[0].observations).toContainEqual(expect.objectContaining({ type: 'drew', seat: 0 }));
});

test.each([
  [folder, 'is a folder'],
  [written('film.mp4', 'a film'), 'is the video itself'],
  [join(folder, 'nowhere', 'a.json'), 'its folder does not exist'],
  [join(folder, 'new', '/'), 'is a folder'],
  [join(folder, 'film.mp4', 'a.json'), 'part of that path is a file'],
  ['', '--out needs the name of a file'],
])('`video --out` refuses a place that it must not write to: %#', async (out, cause) => {
  await expect(video(join(folder, 'film.mp4'), { out, force: true })).rejects.toThrow(cause);
});

test('`video --out` replaces no file without --force', async () => {
  const out = written('other.mp4', 'another film');
  await expect(video(VIDEO, { out })).rejects.toThrow(`${out} exists already`);
  expect(readFileSync(out, 'utf8')).toBe('another film');
});

test('`replay` names the file and what is wrong with it', async () => {
  const cut = written('cut.json', matchJson(botMatch(1)).slice(0, 900));
  await expect(replay(cut, {})).rejects.toThrow(`${cut} is cut short`);
  const backup = written('backup.zip', await writeZip([botMatch(1), botMatch(2)].map(bare)));
  await expect(replay(backup, {})).rejects.toThrow(`${backup} is a backup of 2 matches`);
});

test('`replay` passes no control character of a name to the terminal', async () => {
  const file = written('names.json', matchJson(botMatch(1, ['Sam\x1b[2J', 'Ada\x1b[2J'])));
  const printed = await printedBy(() => replay(file, {}));
  expect(printed).toContain(' [2J');
  expect(printed).not.toContain('\x1b');
});
