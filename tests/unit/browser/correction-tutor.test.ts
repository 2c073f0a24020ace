import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { CorrectionTutor } from '@/lib/browser/session/correction-tutor';
import { DeckDatabase } from '@/lib/browser/storage/deck-database';
import { MatchDatabase } from '@/lib/browser/storage/match-database';
import { MatchStore } from '@/lib/browser/storage/match-store';
import { LibraryMatch } from '@/lib/browser/storage/open-match';
import { cardsIn, SavedStandardDeck } from '@/lib/browser/storage/taught-standard';
import { foldLog } from '@/lib/log';
import { corrected } from '@/lib/matches/match';
import { END } from '@/lib/vision/image/card-ends';
import { released } from '../../support/released';

const lookOf = (shade: number) => new Float32Array(2 * END.width * END.height * 3).fill(shade);
const refereed = released('match.json');
const [{ log }] = refereed.games;
const call = log.find(({ type, landing }) => type === 'play' && landing !== undefined);

let deck: SavedStandardDeck;
beforeEach(({ task }) => void (deck = new SavedStandardDeck(new DeckDatabase(task.id))));

/** A table at which each correction stands until play has moved on. */
function tableWith(start, shade = 0.5) {
  const tutor = new CorrectionTutor({ lookOf: async () => lookOf(shade) }, deck);
  const table = {
    match: start,
    async correct(correction) {
      table.match = corrected(table.match, 0, correction);
      tutor.corrected(correction, foldLog(start.rules, table.match.games[0].log));
      tutor.teach();
    },
  };
  return table;
}

async function known() {
  await deck.change((same) => same);
  return cardsIn(deck.state.get().deck);
}
const slip = { type: 'card', call: call.id, card: 'JH' } as const;

test('a card that is corrected to a joker is learned', async () => {
  await tableWith(refereed).correct({ ...slip, card: 'joker' });
  expect(await known()).toEqual(['joker']);
});

test.each([
  ['names the right card', { ...slip, card: call.card }, [call.card]],
  ['strikes the call', { type: 'strike', call: call.id }, []],
])('a slip is unlearned when a later correction %s', async (_, mended, cards) => {
  const table = tableWith(refereed);
  await table.correct(slip);
  expect(await known()).toEqual(['JH']);
  await table.correct(mended);
  expect(await known()).toEqual(cards);
});

test('a slip is unlearned when it is undone in the replay', async () => {
  const table = tableWith(refereed);
  await table.correct(slip);
  expect(await known()).toEqual(['JH']);
  const store = new MatchStore(new MatchDatabase('replayed'));
  await store.save(table.match);
  const undo = { type: 'strike', call: table.match.games[0].log.at(-1).id } as const;
  await new LibraryMatch(table.match, false, store, deck).correct(0, undo);
  expect(await known()).toEqual([]);
});

test('a slip that nobody noticed is unlearned when its card is miscalled, but a dealt card stays', async () => {
  await deck.teach([{ card: 'JH', look: lookOf(-1) }]);
  await tableWith(refereed).correct(slip);
  const later = log.map((entry) => ({
    ...entry,
    t: entry.t + 0.1,
    ...(entry === call && { card: 'JH' }),
  }));
  const next = tableWith({ ...refereed, games: [{ log: later, observations: [] }] }, 0.6);
  await next.correct({ ...slip, card: call.card });
  await known();
  const looks = deck.state.get().deck.looks.map(({ card, source }) => [card, !!source]);
  expect(looks).toEqual([
    ['JH', false],
    [call.card, true],
  ]);
});
