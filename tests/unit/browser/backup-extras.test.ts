import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { packExtras, readExtras } from '@/lib/browser/backup-extras';
import { BoughtDeck } from '@/lib/browser/bought-deck';
import { DeckDatabase } from '@/lib/browser/deck-database';
import { OwnDeck } from '@/lib/browser/own-deck';
import { PROGRESS_KEY, ProgressStore } from '@/lib/browser/progress-store';
import { SETTINGS_KEY, SettingsStore } from '@/lib/browser/settings';
import { readArchive, writeZip } from '@/lib/matches/archive';
import { released, releasedDeck, releasedText } from '../../support/released';
import { storageOf } from './local-storage';

let devices = 0;
function device(items = new Map<string, string>()) {
  const [storage, database] = [storageOf(items), new DeckDatabase(`device-${devices++}`)];
  return {
    database,
    settings: new SettingsStore(() => storage),
    progress: new ProgressStore(() => storage, storageOf),
    ownDeck: new OwnDeck(database),
    boughtDeck: new BoughtDeck(database),
  };
}

/** The extras of a device that holds all the released data, after a trip through a zip. */
async function backup() {
  const old = device(
    new Map([
      [SETTINGS_KEY, releasedText('settings.json')],
      [PROGRESS_KEY, releasedText('progress.json')],
    ]),
  );
  old.settings.update({ cameraId: 'the old camera' });
  await old.ownDeck.change(() => releasedDeck('speed'));
  await old.boughtDeck.change(() => releasedDeck('hexal'));
  const zip = await writeZip([], (await packExtras(old)).files);
  return (await readArchive(new Blob([zip]))).extras;
}

async function restore(files, onto) {
  const outcomes = [];
  for (const extra of readExtras(files, onto)) outcomes.push(await extra.restore());
  return outcomes;
}

test('a new device gets the settings, progress and both decks, and a second restore adds nothing', async () => {
  const [files, fresh] = [await backup(), device()];
  expect(await restore(files, fresh)).toEqual(Array(4).fill('added'));
  expect(await restore(files, fresh)).toEqual(Array(4).fill('known'));
  expect(fresh.settings.get()).toEqual(released('settings.json'));
  expect(fresh.progress.state.get()).toEqual({ ...released('progress.json'), trouble: null });
  expect(fresh.ownDeck.state.get().deck).toEqual(releasedDeck('speed'));
  expect(fresh.boughtDeck.state.get().deck).toEqual(releasedDeck('hexal'));
});

test('a device in use loses nothing to a restore', async () => {
  const [files, used] = [await backup(), device()];
  const [speed, hexal] = [releasedDeck('speed'), releasedDeck('hexal')];
  const ownLook = { card: '2C', ends: 'A'.repeat(speed.looks[0].ends.length) };
  const ownHexal = { ...hexal, lessons: hexal.lessons.toReversed() };
  used.settings.update({ names: ['Kim', 'Lou'] });
  used.progress.choose('sam');
  used.progress.finish('deal', true);
  await used.ownDeck.change(() => ({ ...speed, looks: [ownLook] }));
  await used.boughtDeck.change(() => ownHexal);

  expect(await restore(files, used)).toEqual(['partly', 'added', 'added', 'binned']);
  await restore(files, used);
  // Alex's handicap and coach don't pass to Lou.
  const bySeat = { names: ['Kim', 'Lou'], rules: { handicap: 0 }, coached: [false, false] };
  expect(used.settings.get()).toMatchObject({ ...bySeat, ticks: false });
  const { learners, current } = used.progress.state.get();
  const stars = learners.map(({ lessons }) => Object.keys(lessons).sort());
  expect([current, stars]).toEqual(['sam', [['deal', 'twins'], ['two-piles']]]);
  expect(learners[0].slips).toHaveLength(1);
  expect(used.ownDeck.state.get().deck.looks).toEqual([ownLook, ...speed.looks]);
  expect(used.boughtDeck.state.get().deck).toEqual(ownHexal);
  expect(await used.database.bin.toArray()).toMatchObject([{ deck: hexal }]);
});

test.each([
  ['progress.json', '{"version":2}', 'is damaged or from a newer'],
  ['hexal-deck.json', '{"version":1,"lessons":[', 'is cut short'],
  ['settings.json', '{}', 'is damaged or from a newer'],
])('a bad %s is refused by name', (name, text, fault) => {
  const files = { [name]: new TextEncoder().encode(text) };
  expect(() => readExtras(files, device())).toThrow(`holds extras/${name}, which ${fault}`);
});

test('an unused device has nothing to back up', async () => {
  expect(await packExtras(device())).toEqual({ names: [], files: {} });
});
