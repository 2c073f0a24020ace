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
const json = (name: string) => JSON.parse(readFileSync(fixture(name), 'utf8'));
const expected = json('match.replay.json');

test('a version 1 match file replays as it first did', async () => {
  expect(replayed((await open('match.json')).match)).toMatchObject(facts(expected));
});

test('a version 1 link opens the same match at its moment', async () => {
  const { match, moment } = await readLink(readFileSync(fixture('link.txt'), 'utf8'));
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

test('a version 1 Hexal match replays as it first did, with its corrections', async () => {
  const { match } = await open('hexal-match.json');
  const { format, version, ...written } = json('hexal-match.json');
  expect(match).toEqual(written);
  expect(replayed(match)).toMatchObject(facts(json('hexal-match.replay.json')));
});

test('a version 1 backup gives every match, with its stills', async () => {
  const recordings = await readMatchFile(await openAsBlob(fixture('backup.zip')));
  const matches = recordings.map(({ match }) => match);
  expect(matches).toHaveLength(3);
  expect(matches).toContainEqual((await open('match.json')).match);
  expect(matches).toContainEqual((await open('hexal-match.json')).match);
  expect(recordings.flatMap(({ stills }) => stills)).toHaveLength(46);
});
