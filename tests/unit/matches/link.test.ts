import { zlibSync } from 'fflate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MatchFileError } from '@/lib/matches/file-error';
import { linkFragment, readLink } from '@/lib/matches/link';
import { anyMatch } from './arbitrary-matches';
import { botMatch } from './sample-matches';

const match = botMatch(1);
const link = linkFragment(match, { game: 0, t: 12_345 });

test('a link gives back the logs and the moment', async () => {
  await fc.assert(
    fc.asyncProperty(anyMatch, fc.nat(1e7), async (any, t) => {
      const moment = { game: any.games.length - 1, t };
      const games = any.games.map(({ log }) => ({ log, observations: [] }));
      expect(await readLink(`#${linkFragment(any, moment)}`)).toEqual({
        match: { ...any, games },
        moment,
      });
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a link survives a wrapped line and the end of a sentence', async () => {
  expect((await readLink(`${link.slice(0, 70)}\r\n ${link.slice(70)}).`)).match).toEqual(match);
});

test('a moment that is not in the match is ignored', async () => {
  expect(await readLink(link.replace('game=1', 'game=9'))).toEqual({ match, moment: null });
});

test('a link that was cut says so', async () => {
  for (let end = 1; end < link.length; end += end < 40 || end > link.length - 60 ? 1 : 37) {
    await expect(readLink(link.slice(0, end)), `${end}`).rejects.toThrow(/cut short/);
  }
});

test('a changed character never gives another match', async () => {
  for (let at = link.indexOf('match=') + 6; at < link.length - 1; at += 7) {
    const changed = link.slice(0, at) + (link[at] === 'B' ? 'C' : 'B') + link.slice(at + 1);
    let outcome;
    try {
      outcome = (await readLink(changed)).match;
    } catch (error) {
      outcome = error;
    }
    if (!(outcome instanceof MatchFileError)) expect(outcome).toEqual(match);
  }
});

test('a link past the limits is refused', async () => {
  await expect(readLink(`match=${'A'.repeat(500_000)}`)).rejects.toThrow(/500,000 characters/);
  const swelling = Buffer.from(zlibSync(new Uint8Array(34 << 20), { level: 1 }));
  await expect(readLink(`match=${swelling.toString('base64url')}`)).rejects.toThrow(
    /32 MB at most/,
  );
});
