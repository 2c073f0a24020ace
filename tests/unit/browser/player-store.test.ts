import { expect, test } from 'vitest';
import { device, releasedItems } from './device';
import { packExtras, readExtras } from '@/lib/browser/storage/backup-extras';
import { LibraryMatch } from '@/lib/browser/storage/open-match';
import { readArchive, writeZip } from '@/lib/matches/archive';
import { linkFragment, readLink } from '@/lib/matches/link';
import { namesOf } from '@/lib/matches/match';
import { bare } from '@/lib/matches/media';
import { playedGames } from '@/lib/records/games';
import { headToHead } from '@/lib/records/standings';
import { matchJson } from '@/lib/matches/write-match';
import { wrongCallReport } from '@/lib/matches/wrong-call';
import { deleted, merged, relisted, renamed } from '@/lib/players/changes';
import { listed } from '@/lib/players/players';
import { botMatch } from '../matches/sample-matches';

const starsOf = ({ progress }, id) => (
  progress.choose(id),
  Object.keys(progress.learner.lessons).sort()
);
const titlesOf = async ({ store }, id) =>
  (await store.rowsOfPlayer(id)).map((row) => namesOf(row).join());

/** The released progress and settings, and a match each of Sam's and of a mistyped Sam's. */
async function used() {
  const here = device(releasedItems());
  await here.library.add([botMatch(1, ['sam ', 'Alex']), botMatch(2, ['Kim', 'Smm'])].map(bare));
  return here;
}

test('matches and stars follow a player who is renamed and merged', async () => {
  const here = await used();
  here.players.change((all) => renamed(all, 'sam', 'Samuel'));
  here.players.change((all) => merged(merged(all, here.idOf('Smm'), 'sam'), 'zoë', 'sam'));
  expect(await titlesOf(here, 'sam')).toEqual(['Kim,Samuel', 'Samuel,Alex']);
  expect(starsOf(here, 'sam')).toEqual(['twins', 'two-piles']);
  expect((await here.library.search('Kim v Samuel')).rows).toHaveLength(1);

  const { id } = here.players.add('Sam');
  expect([await titlesOf(here, id), starsOf(here, id)]).toEqual([[], []]);
  here.players.change((all) => relisted(all, 'zoë'));
  expect([starsOf(here, 'sam'), starsOf(here, 'zoë')]).toEqual([['twins'], ['two-piles']]);
});

test('two Sams keep their records apart', async () => {
  const here = await used();
  const other = here.players.add('sam');
  const stored = new LibraryMatch(botMatch(2), false, here.store);
  await stored.reseat((seats) => seats.with(1, { name: other.name, player: other.id }));
  expect([await titlesOf(here, 'sam'), await titlesOf(here, other.id)]).toEqual([
    ['Sam,Alex'],
    ['Kim,sam 2'],
  ]);
});

test('putting a stored match’s seats right moves its win', async () => {
  const here = await used();
  await here.store.database.matches.update('bots-1', {
    games: [{ outcome: { type: 'win', seat: 0 }, cards: [], playingMs: 0 }],
  });
  const record = async () =>
    headToHead(playedGames(await here.store.rowsOfPlayer('sam'), here.players.get()), 'sam');
  expect(await record()).toMatchObject([{ name: 'Alex', won: 1, lost: 0 }]);
  const stored = new LibraryMatch(botMatch(1), false, here.store);
  await stored.correct(0, { type: 'result', outcome: { type: 'win', seat: 0, reason: 'agreed' } });
  await stored.reseat((seats) => seats.toReversed());
  expect(await record()).toMatchObject([{ name: 'Alex', won: 0, lost: 1 }]);
});

test('a deleted player comes back whole for 30 days, and then stays gone', async () => {
  const here = await used();
  here.players.change((all) => deleted(all, 'sam', 100));
  expect(starsOf(here, 'sam')).toEqual([]);
  await here.progress.purge(99);
  here.players.change((all) => relisted(all, 'sam'));
  here.progress.erase('sam');
  expect([starsOf(here, 'sam'), await titlesOf(here, 'sam')]).toEqual([['twins'], ['Sam,Alex']]);

  here.players.change((all) => deleted(all, 'sam', 100));
  await here.progress.purge(100);
  const later = here.reopened();
  expect(await later.library.count()).toBe(2);
  expect(later.players.get().map(({ id }) => id)).not.toContain('sam');
  expect(later.progress.state.get().learners.map(({ name }) => name)).toEqual(['Zoë']);
});

test('two tabs keep each other’s players', () => {
  const first = device();
  const second = first.reopened();
  for (const tab of [first, second]) tab.players.add('Sam');
  expect(listed(first.reopened().players.get()).map(({ name }) => name)).toEqual(['Sam', 'Sam 2']);
});

test('a backup keeps who played, through renames on either device', async () => {
  const [here, there] = [await used(), device()];
  here.players.change((all) => merged(all, here.idOf('Smm'), 'sam'));
  const recordings = await Promise.all(
    ['bots-1', 'bots-2'].map((id) => here.library.forBackup(id)),
  );
  const archive = await readArchive(
    new Blob([await writeZip(recordings, (await packExtras(here)).files)]),
  );
  for (const { restore } of readExtras(archive.extras, there)) await restore();
  there.players.change((all) => renamed(all, 'sam', 'Samuel'));
  await there.library.add(archive.recordings);
  expect(await titlesOf(there, 'sam')).toEqual(['Kim,Samuel', 'Samuel,Alex']);
  expect(there.players.get()).toHaveLength(here.players.get().length);
});

test('what is shared holds present names and no ids, and a report holds neither', async () => {
  const here = await used();
  here.players.change((all) => renamed(all, 'sam', 'Robin'));
  const match = { ...(await here.store.load('bots-1')), endsChanged: true };
  const zipped = (await readArchive(new Blob([await writeZip([bare(match)])]))).recordings[0].match;
  for (const shared of [
    JSON.parse(matchJson(match)),
    zipped,
    (await readLink(linkFragment(match, { game: 0, t: 0 }))).match,
  ]) {
    expect(shared.seats).toEqual([{ name: 'Robin' }, { name: 'Alex' }]);
    expect(shared).not.toHaveProperty('endsChanged');
  }
  expect(matchJson(wrongCallReport(match, 0, [], []).match, true)).not.toMatch(
    /robin|alex|"sam"|"player"/i,
  );
});
