import { expect, test } from 'vitest';
import { PlayerStore } from '@/lib/browser/storage/player-store';
import { PROGRESS_KEY, ProgressStore } from '@/lib/browser/storage/progress-store';
import { storageOf } from './local-storage';

/** As the first release wrote it. This text must open for ever. */
const VERSION_1 =
  '{"version":1,"current":"Sam","learners":[{"name":"Sam","lessons":{"ace":{"doneAt":2,"cleanAt":null}},"slips":[{"kind":"ace","at":1}]}]}';

function device(text?: string) {
  const items = new Map(text === undefined ? [] : [[PROGRESS_KEY, text]]);
  const storage = storageOf(items);
  const players = new PlayerStore(() => storage);
  return {
    items,
    players,
    open: (tab = storageOf()) =>
      new ProgressStore(
        () => storage,
        () => tab,
        players,
      ),
  };
}
const lessonsIn = (store) => Object.keys(store.learner.lessons);

test('version 1 opens, and what a later version added to it is kept', () => {
  const { items, open } = device(VERSION_1.replace('"slips"', '"badges":[3],"slips"'));
  open().finish('deal', true);
  expect(lessonsIn(open())).toEqual(['ace', 'deal']);
  expect(items.get(PROGRESS_KEY)).toContain('"badges":[3]');
});

test('stars won with no name go only to someone who says that they are theirs', () => {
  const { open, players } = device();
  const store = open();
  store.finish('deal', true);
  store.choose(players.add('Kim').id);
  expect(lessonsIn(store)).toEqual([]);
  store.choose(players.add('Sam').id);
  store.finish('ace', true);
  store.claim();
  expect([store.learner.name, lessonsIn(store).sort()]).toEqual(['Sam', ['ace', 'deal']]);
  store.choose('');
  expect(lessonsIn(store)).toEqual([]);
});

test('two tabs keep each other’s stars', () => {
  const { open } = device(VERSION_1);
  const [first, second] = [open(), open()];
  first.finish('deal', true);
  second.finish('twins', true);
  expect(lessonsIn(open())).toEqual(['ace', 'deal', 'twins']);
});

test('a tab keeps its learner through a reload, whoever is chosen in another', () => {
  const { open, players } = device(VERSION_1);
  const tab = storageOf();
  open(tab);
  open().choose(players.add('Alex').id);
  open(tab).finish('deal', true);
  const { learners } = open().state.get();
  const stars = learners.map(({ name, lessons }) => [name, Object.keys(lessons)]);
  expect(Object.fromEntries(stars)).toEqual({ Sam: ['ace', 'deal'] });
});

test('damaged progress is put aside, and a newer version’s is left alone', () => {
  const [damaged, newer] = [device(VERSION_1.slice(0, 60)), device('{"version":2}')];
  const troubles = [damaged, newer].map(({ open }) => {
    const store = open();
    store.finish('deal', true);
    expect(lessonsIn(store)).toEqual(['deal']);
    return store.state.get().trouble;
  });
  expect(troubles).toEqual(['damaged', 'newer']);
  expect(damaged.items.get(`${PROGRESS_KEY}.damaged`)).toBe(VERSION_1.slice(0, 60));
  expect(newer.items.get(PROGRESS_KEY)).toBe('{"version":2}');
});

test('with no storage, stars last for the visit', () => {
  const store = new ProgressStore(() => {
    throw new Error('denied');
  });
  store.finish('deal', true);
  store.finish('ace', true);
  expect([store.state.get().trouble, lessonsIn(store)]).toEqual(['no-storage', ['deal', 'ace']]);
});
