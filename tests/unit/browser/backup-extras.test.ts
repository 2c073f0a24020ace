import { expect, test } from 'vitest';
import { device, releasedItems } from './device';
import { packExtras, readExtras } from '@/lib/browser/storage/backup-extras';
import { readArchive, writeZip } from '@/lib/matches/archive';
import { EMPTY_CHAIR, occupied } from '@/lib/players/chairs';
import { changed } from '@/lib/players/changes';
import { seatFor } from '@/lib/players/players';
import { released, releasedDeck } from '../../support/released';

/** The extras of a device that holds all the released data, after a trip through a zip. */
async function backup() {
  const old = device(releasedItems());
  old.settings.update({ cameraId: 'the old camera' });
  await old.taughtStandard.change(() => releasedDeck('speed'));
  await old.taughtHexal.change(() => releasedDeck('hexal'));
  const zip = await writeZip([], (await packExtras(old)).files);
  return (await readArchive(new Blob([zip]))).extras;
}

async function restore(files, onto) {
  const outcomes = [];
  for (const extra of readExtras(files, onto)) outcomes.push(await extra.restore());
  return outcomes;
}

test('a new device gets the players, settings, progress and both decks, and a second restore adds nothing', async () => {
  const [files, fresh] = [await backup(), device()];
  expect(await restore(files, fresh)).toEqual(Array(5).fill('added'));
  expect(await restore(files, fresh)).toEqual(Array(5).fill('known'));
  const old = device(releasedItems());
  expect([fresh.settings.get(), fresh.players.get()]).toEqual([
    old.settings.get(),
    old.players.get(),
  ]);
  expect(fresh.progress.state.get()).toEqual({ ...released('progress.json'), trouble: null });
  expect(fresh.taughtStandard.state.get().deck).toEqual(releasedDeck('speed'));
  expect(fresh.taughtHexal.state.get().deck).toEqual(releasedDeck('hexal'));
});

test('a rung is stored, and comes back from a backup', async () => {
  const [first, fresh] = [device(), device()];
  const { id } = first.players.add('Mia');
  first.players.change((players) => changed(players, id, { turnSeconds: 10 }));
  await restore((await packExtras(first.reopened())).files, fresh);
  expect(fresh.players.get()).toMatchObject([{ name: 'Mia', turnSeconds: 10 }]);
});

test('a device in use loses nothing to a restore', async () => {
  const [files, used] = [await backup(), device()];
  const [speed, hexal] = [releasedDeck('speed'), releasedDeck('hexal')];
  const ownLook = { card: '2C', ends: 'A'.repeat(speed.looks[0].ends.length) };
  const ownHexal = { ...hexal, lessons: hexal.lessons.toReversed() };
  const [lou, sam] = ['Lou', 'sam'].map((name) => used.players.add(name));
  used.settings.update({
    chairs: [sam, lou].map((player) => ({ ...EMPTY_CHAIR, ...seatFor(player) })),
  });
  used.progress.choose(sam.id);
  used.progress.finish('deal', true);
  await used.taughtStandard.change(() => ({ ...speed, looks: [ownLook] }));
  await used.taughtHexal.change(() => ownHexal);

  expect(await restore(files, used)).toEqual(['added', 'partly', 'added', 'added', 'binned']);
  await restore(files, used);
  // Alex's handicap and coach don't pass to Lou.
  const { chairs, ticks } = used.settings.get();
  expect(occupied(chairs, used.players.get())[1]).toMatchObject({
    name: 'Lou',
    coached: false,
    handicap: 0,
  });
  const { name, lessons, slips } = used.progress.learner;
  expect([ticks, name, Object.keys(lessons).sort(), slips.length]).toEqual([
    false,
    'sam',
    ['deal', 'twins'],
    1,
  ]);
  expect(used.taughtStandard.state.get().deck.looks).toEqual([ownLook, ...speed.looks]);
  expect(used.taughtHexal.state.get().deck).toEqual(ownHexal);
  expect(await used.database.bin.toArray()).toMatchObject([{ deck: hexal }]);
});

test.each([
  ['progress.json', '{"version":2}', 'is damaged or from a newer'],
  ['hexal-deck.json', '{"version":1,"lessons":[', 'is cut short'],
  ['players.json', '{"version":1}', 'is damaged or from a newer'],
  ['settings.json', '{}', 'is damaged or from a newer'],
])('a bad %s is refused by name', (name, text, fault) => {
  const files = { [name]: new TextEncoder().encode(text) };
  expect(() => readExtras(files, device())).toThrow(`holds extras/${name}, which ${fault}`);
});

test('an unused device has nothing to back up', async () => {
  expect(await packExtras(device())).toEqual({ names: [], files: {} });
});
