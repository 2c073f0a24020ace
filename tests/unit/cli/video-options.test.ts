import { readFileSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { saveMatches } from '@/lib/cli/match-out';
import { chosenTable } from '@/lib/cli/table-options';
import { DEFAULT_RULES } from '@/lib/games/speed/house-rules';
import { readMatch } from '@/lib/matches/read-match';
import { cardCalls, ffmpeg, FOUL_CALLS, FOUL_VIDEO } from '../../support/videos';
import { botMatch } from '../matches/sample-matches';
import { inShell, run, scratchFolder, start } from './command';

const scratch = scratchFolder();

function rulesFile(contents: string | Buffer) {
  writeFileSync(scratch('rules.json'), contents);
  return scratch('rules.json');
}

test('a stream gets its calls while it is still open, under its rules and names', async () => {
  const [rules, saved] = [rulesFile('{ "winsNeeded": 3 }'), scratch('live.json')];
  const options = ['--live', '--rules', rules, '--names', 'Zoë, Ada', '--out', saved];
  const { child, ended } = start(['video', '-', ...options]);
  child.stdin.write(ffmpeg('-i', FOUL_VIDEO, ...'-c copy -f nut -'.split(' ')));
  await once(child.stdout, 'readable');
  child.stdin.end();
  const { out, errors, status } = await ended;
  expect([errors, status]).toEqual(['', 0]);

  const lines = JSON.parse(`[${out.trim().replaceAll('\n', ',')}]`);
  const latest = [...new Map(lines.map((line) => [line.id, line])).values()];
  const { calls } = JSON.parse((await run(['replay', saved, '--json'])).out);
  expect(latest).toMatchObject(calls);
  expect(cardCalls({ calls })).toEqual(FOUL_CALLS);
  expect(out).toContain('Zoë, take it back.');
  expect(readMatch(readFileSync(saved)).rules).toEqual({ ...DEFAULT_RULES, winsNeeded: 3 });
});

test.skipIf(process.platform === 'win32')('a listener who leaves loses no match', async () => {
  const saved = scratch('left.json');
  const line = 'set -o pipefail; "$@" | true';
  const { errors, status } = await inShell(line, ['video', FOUL_VIDEO, '--live', '--out', saved]);
  expect([errors, status]).toEqual([expect.stringContaining('was stopped at 0:0'), 0]);
  expect(readMatch(readFileSync(saved)).games).toHaveLength(1);
});

test('later matches get files of their own, and replace none', async () => {
  writeFileSync(scratch('evening-2.json'), 'another evening');
  const matches = [botMatch(1), botMatch(2)];
  await saveMatches(scratch('evening.json'), matches, true, true);
  const saved = ['evening.json', 'evening-3.json'].map((name) => readFileSync(scratch(name)));
  expect(saved.map(readMatch)).toEqual(matches);
  expect(readFileSync(scratch('evening-2.json'), 'utf8')).toBe('another evening');
});

test('rules are read as Windows saves them', async () => {
  const rules = rulesFile(Buffer.from('\ufeff{\r\n"equalRanks": true\r\n}\r\n', 'utf16le'));
  expect((await chosenTable({ rules })).rules).toEqual({ ...DEFAULT_RULES, equalRanks: true });
});

test('the players are counted from the flag, the names or the rules', async () => {
  const rules = rulesFile('{ "players": 3 }');
  for (const flags of [{ players: '3' }, { names: 'a,b,' }, { rules }])
    expect(await chosenTable({ game: 'hexal', ...flags })).toMatchObject({ rules: { players: 3 } });
});

test.each([
  [
    '{ "equalRank": true }',
    {},
    'rules.json: "equalRank" is no rule of Speed, which has equalRanks',
  ],
  ['{ "equalRanks": "yes" }', {}, '"equalRanks" must be true or false, not "yes"'],
  ['{ "lastStall": "tie" }', {}, '"lastStall" must be one of draw, reshuffle, fewer-cards'],
  ['{ "winsNeeded": 2, "sidePileSize": 99 }', {}, 'not 99. Change "sidePileSize".'],
  ['{\n"handicap": 1,\n}', {}, 'rules.json is damaged: it is not valid JSON at line 3'],
  ['[]', {}, 'rules.json holds no rules: it is not a JSON object'],
  ['{}', { game: 'hexal' }, 'Hexal Speed needs "players"'],
  ['{ "players": 3 }', { game: 'hexal', players: '4' }, 'for 3 players, not 4'],
  [null, { game: 'hexal' }, 'Hexal Speed needs --players, a number from 2 to 8'],
  [null, { game: 'hexal', players: '9' }, 'for 2 to 8 players, not 9'],
  [null, { game: 'hexal', players: '3', names: 'a,b' }, '3 players need 3 names, not 2'],
  [null, { names: 'a,b,c' }, 'for 2 players, not 3'],
  [null, { names: `a,${'b'.repeat(201)}` }, '200 characters at most'],
])('%j with %j is refused', async (rules, flags, cause) => {
  await expect(
    chosenTable({ ...flags, rules: rules ? rulesFile(rules) : undefined }),
  ).rejects.toThrow(cause);
});
