import { expect, test } from 'vitest';
import { corrected } from '@/lib/matches/match';
import { readMatch } from '@/lib/matches/read-match';
import { matchJson } from '@/lib/matches/write-match';
import { wrongCallReport } from '@/lib/matches/wrong-call';
import { botMatch } from './sample-matches';

test('a report keeps an overruling, but neither the names nor its note', () => {
  const played = botMatch(1, ['Samantha', 'Adaeze']);
  const { id } = played.games[0].log.find(({ type }) => type === 'play')!;
  const overruling = { type: 'overrule', call: id, as: 'foul' } as const;
  const match = corrected(played, 0, { ...overruling, note: 'Sammy hid it, says Grandma' });

  const json = matchJson(wrongCallReport(match, 0, [], []).match);
  expect(json).not.toMatch(/Sam|Ada|Grandma/);
  expect(readMatch(Buffer.from(json)).games[0].log.at(-1)).toMatchObject(overruling);
  expect(matchJson(match)).toContain('Grandma');
});
