import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromJSONSchema } from 'zod';
import { houseRules } from '@/lib/games/speed';
import { report } from '@/lib/log/report';
import { newMatch } from '@/lib/matches/match';
import { readMatch } from '@/lib/matches/read-match';
import { asFile } from '@/lib/matches/write-match';
import { opened } from '../referee/table';

const json = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
const fileOf = (rules, logs = []) => asFile(newMatch({ names: ['Sam', 'Ada'], rules, logs }));

// Players hold files like this. Never write it again to make a test pass.
test('a version 2 match file replays as it first did', () => {
  const { rules, games } = readMatch(readFileSync('tests/fixtures/version-2/house-rules.json'));
  const { result, calls } = json('tests/fixtures/version-2/house-rules.replay.json');
  expect(report(rules, [games[0].log])).toMatchObject({
    result,
    calls: calls.map(({ words, ...call }) => call),
  });
});

test.each([
  { jokers: true },
  { runs: true },
  { slap: true },
  { noWrap: true },
  { handSize: 4 },
  { penaltySeconds: 3 },
  { turnSeconds: 8 },
  { waitSeconds: -3 },
  { lastStall: 'turn-over' },
])('a match with %j is of version 2, which the first release refuses', (rule) => {
  expect(fileOf(houseRules(rule)).version).toBe(2);
});

test('a match is of version 1 for as long as that can hold it', () => {
  const first = fromJSONSchema(json('public/match-1.schema.json'));
  const table = opened({ jokers: false, handSize: 5 }).play('9C', 0, 0).wait(500).takeBack();
  const written = () => fileOf(table.referee.rules, table.referee.logs);
  expect(first.safeParse(written()).error).toBeUndefined();
  table.play('joker', 0, 0).wait(2500);
  expect(written().version).toBe(2);
  expect(first.safeParse({ ...written(), version: 1 }).success).toBe(false);
});
