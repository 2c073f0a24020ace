import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { falseStalls } from '@/lib/games/speed/false-stalls';
import { termsOf } from '@/lib/log';
import { gameReport } from '@/lib/log/report';
import { MatchFileError } from '@/lib/matches/file-error';
import { jsonSchema } from '@/lib/matches/file-schema';
import { readMatch } from '@/lib/matches/read-match';
import { gameSummary } from '@/lib/matches/summary';
import { Timeline } from '@/lib/matches/timeline';
import { callRecord, verdictOf } from '@/lib/matches/verdict';
import { fileStem, matchJson } from '@/lib/matches/write-match';
import { anyMatch } from './arbitrary-matches';
import { botHexalMatch, botMatch } from './sample-matches';

const match = botMatch(1, ['Zoë', '小明']);
const clean = matchJson(match);
const hexal = matchJson(botHexalMatch(1));
const read = (text: string | Buffer) => readMatch(Buffer.from(text));
const edited = (edit) => {
  const json = JSON.parse(clean);
  edit(json);
  return JSON.stringify(json);
};
const everyObject = (change) =>
  JSON.stringify(
    JSON.parse(clean, (_, value) => (value?.constructor === Object ? change(value) : value)),
  );

test('export then import changes nothing', () => {
  fc.assert(
    fc.property(anyMatch, (any) => void expect(read(matchJson(any))).toEqual(any)),
    { seed: 1, numRuns: 40 },
  );
});

test.each(
  Object.entries({
    'a byte-order mark': `\ufeff${clean}`,
    CRLF: clean.replaceAll('\n', '\r\n'),
    'UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
    'UTF-16, big end first': Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(),
    tabs: JSON.stringify(JSON.parse(clean), null, '\t'),
    'reordered keys': everyObject((value) => Object.fromEntries(Object.entries(value).reverse())),
    'unknown keys': everyObject((value) => ({ status: 'seen', before: { a: [1] }, ...value })),
    'lower-case cards': clean.replace(/"[2-9TJQKA][CDHS]"/g, (card) => card.toLowerCase()),
    'a local time': edited((json) => (json.startedAt = '2026-01-01T03:00:00+02:00')),
    'a time as SQL writes it': edited((json) => (json.startedAt = '2026-01-01 03:00:00+0200')),
  }),
)('a file with %s reads the same', (_, variant) => expect(read(variant)).toEqual(match));

test('a Hexal card may be spelled as it is said', () => {
  const respelled = hexal.replace(/"(\w+)-(\w+)-(\d)"/g, (card, colour, shape, number) =>
    colour === 'hexal' ? card : `"${number} ${colour.toUpperCase()} ${shape}"`,
  );
  expect(respelled).toContain(' BLUE ');
  expect(read(respelled)).toEqual(read(hexal));
});

describe('a refusal names its cause', () => {
  test.each([
    ['  \n', /is empty/],
    ['name,score\nSam,3', /not a Speed Referee match/],
    ['{"name": "a package"}', /not a Speed Referee match: it has no "format"/],
    [edited((json) => (json.version = 3)), /newer Speed Referee \(file version 3/],
    [edited((json) => (json.game = 'spit')), /newer Speed Referee \(a match of "spit"/],
    [edited((json) => (json.game = 'hexal')), /damaged: rules.players is missing/],
    [edited((json) => (json.games[0].log[1].card = 'red-star-2')), /no part of Speed/],
    [hexal.replace(/"card":"[\w-]+"/, '"card":"7H"'), /"7H", which is no part of Hexal Speed/],
    [hexal.replace('"players": 4', '"players": 9'), /for 2 to 8 players, not 9/],
    [hexal.replace('"players": 4', '"players": 3'), /rules need 3 seats, not 4/],
    [hexal.replace('"draws":[', '"draws":[1,'), /must have draws for 4 seats/],
    [edited((json) => delete json.rules), /damaged: rules is missing/],
    [edited((json) => (json.rules.sidePileSize = 99)), /side pile holds 0 to 15/],
    [edited((json) => (json.games[0].log[1].card = '1X')), /log\[1\].card cannot be "1X"/],
    [edited((json) => (json.games[0].log[3].seat = 2)), /log\[3\] names seat 2/],
    [edited((json) => json.games[0].log.reverse()), /log\[1\] is out of order/],
    [edited((json) => (json.games[0].log = Array(5001).fill(0))), /5,001 log entries/],
    [edited((json) => (json.games[0].observations = Array(2e5).fill(0))), /limit is 200,000/],
    [`{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, /nest 32 deep/],
    [clean.replace('"version": 1,', '"version": 1,,'), /not valid JSON at line 3/],
    [clean.replace('"version": 1,', '"version": NaN,'), /not valid JSON at line 3/],
    [Buffer.from(matchJson(botMatch(1, ['Zoë', 'Ada'])), 'latin1'), /save it again as UTF-8/],
    [
      Buffer.from(
        edited((json) => (json.seats = [])),
        'utf16le',
      ),
      /save it again as UTF-8/,
    ],
    ['{"format": 1,\n}', /not valid JSON at line 2/],
  ])('%#', (text, cause) => expect(() => read(text)).toThrow(cause));

  test('wherever the file is cut', () => {
    const bytes = Buffer.from(clean.trimEnd());
    for (let end = 1; end < bytes.length; end += end < 400 ? 1 : 97) {
      expect(() => read(bytes.subarray(0, end))).toThrow(/cut short/);
    }
  });
});

describe('a mutated file is refused with a reason, or else replays', () => {
  /** True when it opened. */
  function open(text: string | Buffer) {
    let opened;
    try {
      opened = read(text);
    } catch (error) {
      expect(error).toBeInstanceOf(MatchFileError);
      return false;
    }
    for (const { log, observations } of opened.games) {
      const timeline = new Timeline(opened.rules, log);
      timeline.sheetAt((timeline.span.from + timeline.span.to) / 2);
      gameReport(opened.rules, log);
      gameSummary(opened.rules, log);
      if (opened.game === 'speed') falseStalls(timeline.sheet, observations, opened.rules);
      for (const line of timeline.sheet.lines) {
        expect(
          `${callRecord(line.call, [], termsOf(opened.rules))} ${verdictOf(line).rule}`,
        ).not.toContain('undefined');
      }
    }
    return true;
  }
  const files = fc.sample(anyMatch, { seed: 2, numRuns: 8 }).map(matchJson);
  const run = (mutants) => new Set(fc.sample(mutants, { seed: 3, numRuns: 400 }).map(open));

  test('with bytes changed', () => {
    const mutants = fc
      .tuple(fc.constantFrom(...files), fc.nat(), fc.nat(255))
      .map(([file, at, byte]) => {
        const bytes = Buffer.from(file);
        bytes[at % bytes.length] = byte;
        return bytes;
      });
    expect(run(mutants)).toEqual(new Set([true, false]));
  });

  test('with values changed or dropped', () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -1, max: 60 }),
      fc.constantFrom(undefined, null, 'flip', 'foul', 'strike', 'reshuffle', 'opening', 1e300),
    );
    const mutants = fc
      .tuple(fc.constantFrom(...files), fc.nat(), value)
      .map(([file, at, replacement]) => {
        let values = 0;
        const json = JSON.parse(file, (_, inner) => (values++, inner));
        let countdown = 2 + (at % (values - 1));
        return JSON.stringify(json, (_, inner) => (--countdown === 0 ? replacement : inner));
      });
    expect(run(mutants)).toEqual(new Set([true, false]));
  });
});

test('the published JSON Schema is current: if not, run `npm run schema`', () => {
  expect(JSON.parse(readFileSync('public/match-2.schema.json', 'utf8'))).toEqual(jsonSchema());
});

test.each([
  [['Zoë', '小明'], 'Zoë v 小明'],
  [['سارة', 'प्रिया'], 'سارة v प्रिया'],
  [['../../a', '<b>:\u202e"x"\n'], 'a v b x'],
  [['', '???'], 'Player 1 v player'],
  [['Sam', 'Ada', 'Kim', 'Noor'], 'Sam v Ada and 2 more'],
])('a file is named safely after %j', (names, stem) => {
  expect(fileStem(botMatch(1, names))).toBe(`2026-01-01 ${stem}`);
});
