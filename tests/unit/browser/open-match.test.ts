import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { MatchDatabase } from '@/lib/browser/storage/match-database';
import { MatchLibrary } from '@/lib/browser/storage/match-library';
import { MatchStore } from '@/lib/browser/storage/match-store';
import { LibraryMatch, LinkedMatch } from '@/lib/browser/storage/open-match';
import { again, correctionHistory } from '@/lib/matches/correction-history';
import { linkFragment, readLink, withMatchInLink } from '@/lib/matches/link';
import { botMatch } from '../matches/sample-matches';

const match = botMatch(1);
const missed = { type: 'insert', before: 4, pile: 0, card: '2C', seat: 0 } as const;
const historyOf = ({ games }) => correctionHistory(games[0].log);

let store: MatchStore;
const tab = () => new LibraryMatch(match, false, store);
beforeEach(({ task }) => (store = new MatchStore(new MatchDatabase(task.id))).save(match));

test('a correction in one tab reaches the other', async () => {
  const other = tab();
  const stop = other.follow();
  await tab().correct(0, missed);
  await expect.poll(() => historyOf(other.state.get().match)).toMatchObject([{ entry: missed }]);
  stop();
});

test('a missed card that is added in two tabs counts once', async () => {
  const [first, second] = [tab(), tab()];
  await first.correct(0, missed);
  await expect(second.correct(0, missed)).rejects.toThrow('added there already');
  expect(historyOf(await store.load(match.id))).toHaveLength(1);
});

test('a deleted match takes no correction, in the bin or after it', async () => {
  const [open, library] = [tab(), new MatchLibrary(store)];
  await library.remove(match.id);
  await expect(open.correct(0, missed)).rejects.toThrow('has been deleted');
  expect(await store.load(match.id)).toEqual(match);
  await library.erase(match.id);
  await expect(open.correct(0, missed)).rejects.toThrow('has been deleted');
});

test('a correction that the store refuses stays on the page', async () => {
  const open = tab();
  vi.spyOn(store, 'save').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  await open.correct(0, missed);
  expect(open.state.get().unsaved).toBe(true);
  expect(historyOf(open.state.get().match)).toHaveLength(1);
});

test('an undone correction can be redone, and is listed once', async () => {
  const open = tab();
  const history = () => historyOf(open.state.get().match);
  await open.correct(0, missed);
  for (let round = 0; round < 2; round++) {
    await open.correct(0, { type: 'strike', call: history()[0].entry.id });
    expect(history()).toMatchObject([{ entry: missed, undone: true }]);
    await open.correct(0, again(history()[0].entry));
    expect(history()).toMatchObject([{ entry: missed, undone: false }]);
  }
});

test('a link’s correction goes into its address, which opens at the same moment', async () => {
  const moment = { game: 0, t: 5000 };
  let address = linkFragment(match, moment);
  const open = new LinkedMatch(match, (changed) => (address = withMatchInLink(address, changed)));
  await open.correct(0, missed);
  expect(historyOf((await readLink(address)).match)).toMatchObject([{ entry: missed }]);
  expect((await readLink(address)).moment).toEqual(moment);
});
