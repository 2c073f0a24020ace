import { expect, test } from 'vitest';
import {
  currentLearner,
  DAMAGED_PROGRESS_KEY,
  PROGRESS_KEY,
  ProgressStore,
} from '@/lib/browser/progress-store';
import { storageOf } from './local-storage';

/** As the first release wrote it. This text must open for ever. */
const VERSION_1 =
  '{"version":1,"current":"Sam","learners":[{"name":"Sam","lessons":{"ace":{"doneAt":2,"cleanAt":null}},"slips":[{"kind":"ace","at":1}]}]}';

function device(text?: string) {
  const items = new Map(text === undefined ? [] : [[PROGRESS_KEY, text]]);
  const storage = storageOf(items);
  return {
    items,
    open: (tab = storageOf()) =>
      new ProgressStore(
        () => storage,
        () => tab,
      ),
  };
}
const lessonsIn = (store) => Object.keys(currentLearner(store.state.get()).lessons);

test('version 1 opens, and what a later version added to it is kept', () => {
  const { items, open } = device(VERSION_1.replace('"slips"', '"badges":[3],"slips"'));
  open().finish('deal', true);
  expect(lessonsIn(open())).toEqual(['ace', 'deal']);
  expect(items.get(PROGRESS_KEY)).toContain('"badges":[3]');
});

test('a first name claims the stars won without one, and the next learner starts with none', () => {
  const store = device().open();
  store.finish('deal', true);
  store.choose(' Sam ');
  store.choose('__proto__');
  expect(lessonsIn(store)).toEqual([]);
  store.choose('SAM');
  expect([store.state.get().current, lessonsIn(store)]).toEqual(['Sam', ['deal']]);
});

test('two tabs keep each other’s stars', () => {
  const { open } = device(VERSION_1);
  const [first, second] = [open(), open()];
  first.finish('deal', true);
  second.finish('twins', true);
  expect(lessonsIn(open())).toEqual(['ace', 'deal', 'twins']);
});

test('a tab keeps its learner through a reload, whoever is chosen in another', () => {
  const { open } = device(VERSION_1);
  const tab = storageOf();
  open(tab);
  open().choose('Alex');
  open(tab).finish('deal', true);
  const { learners } = open().state.get();
  const stars = learners.map(({ name, lessons }) => [name, Object.keys(lessons)]);
  expect(Object.fromEntries(stars)).toEqual({ Sam: ['ace', 'deal'], Alex: [] });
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
  expect(damaged.items.get(DAMAGED_PROGRESS_KEY)).toBe(VERSION_1.slice(0, 60));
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
