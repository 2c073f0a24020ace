import { openAsBlob, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMatchFile } from '@/lib/matches/archive';
import { readLink } from '@/lib/matches/link';
import { namesOf } from '@/lib/matches/match';
import { report } from '@/lib/log/report';

// Players hold files like these. Never write them again to make a test pass.
const fixture = (name: string) => `tests/fixtures/version-1/${name}`;
const open = async (name: string) => (await readMatchFile(await openAsBlob(fixture(name))))[0];

const replayed = (match) =>
  report(
    match.rules,
    match.games.map(({ log }) => log),
    namesOf(match),
  );
/** The wording may improve; what was called may not change. */
const facts = ({ result, calls }) => ({ result, calls: calls.map(({ words, ...call }) => call) });
const expected = JSON.parse(readFileSync(fixture('match.replay.json'), 'utf8'));

test('a version 1 match file replays as it first did', async () => {
  expect(replayed((await open('match.json')).match)).toMatchObject(facts(expected));
});

test('a version 1 link opens the same match at its moment', () => {
  const { match, moment } = readLink(readFileSync(fixture('link.txt'), 'utf8'));
  expect(replayed(match)).toMatchObject(facts(expected));
  expect(moment).toEqual({ game: 0, t: 12_500 });
});

test('a version 1 zip gives its calls, stills and video', async () => {
  const { match, stills, pieces } = await open('match.zip');
  const foul = match.games[0].log.find((entry) => entry.kind === 'call' && entry.type === 'foul');
  expect(foul).toMatchObject({ card: '9S', seat: 0 });
  expect(stills.map(({ call }) => call)).toContain(foul.id);
  expect(pieces.some(({ times }) => times.some((t) => Math.abs(t - foul.t) < 100))).toBe(true);
});
