import { beforeEach, expect, test, vi } from 'vitest';
import { chooseRules } from '@/lib/browser/session/chosen-table';
import {
  deleteRules,
  rulesNameProblem,
  savedRulesIn,
  saveRules,
} from '@/lib/browser/storage/saved-rules';
import {
  parseBackedUpSettings,
  parseSettings,
  settings,
  SETTINGS_KEY,
  SettingsStore,
} from '@/lib/browser/storage/settings';
import { DEFAULT_RULES, houseRules } from '@/lib/games/speed';
import { SPEED } from '@/lib/games/speed/game';
import { storageOf } from './local-storage';

const [WILD, SLAP] = [houseRules({ jokers: true }), houseRules({ slap: true })];
const set = (name, rules) => ({ game: 'speed', name, rules });
const stored = () => JSON.parse(window.localStorage.getItem(SETTINGS_KEY));

beforeEach(() => {
  vi.stubGlobal('window', { localStorage: storageOf() });
  settings.reload();
});

test('a rule that is switched off again leaves no key', () => {
  chooseRules(SPEED, { jokers: true, handSize: 7 });
  chooseRules(SPEED, { jokers: undefined, handSize: undefined });
  expect([settings.get().rules, stored().rules]).toStrictEqual([DEFAULT_RULES, DEFAULT_RULES]);
  expect(SPEED.rules.presets[0].rules).toStrictEqual(DEFAULT_RULES);
});

test('sets are saved, replaced and deleted by name, and none of another tab’s is lost', () => {
  saveRules(SPEED, ' Gran’s  way ', WILD);
  new SettingsStore(() => window.localStorage).update({
    savedRules: [...stored().savedRules, set('<b>Ours</b>', WILD)],
  });
  saveRules(SPEED, 'gran’s way', SLAP);
  expect(savedRulesIn(settings.get(), SPEED)).toEqual([
    { name: '<b>Ours</b>', rules: WILD },
    { name: 'gran’s way', rules: SLAP },
  ]);
  for (const name of ['Gran’s way', '<b>Ours</b>']) deleteRules(SPEED, name);
  expect(settings.forBackup()).toBeNull();
});

test('a set needs a name that is no preset’s', () => {
  expect([' ', 'CLASSIC', 'Ours'].map((name) => rulesNameProblem(SPEED, name))).toEqual([
    'Give these rules a name.',
    '“Classic” is one of the presets. Choose another name.',
    null,
  ]);
});

test('a set that can’t be played here is kept but not listed, and a broken one harms no other', () => {
  const kept = [
    set('Later', { ...WILD, bombs: true }),
    set('Huge', { ...WILD, handSize: 20 }),
    set('Ours', WILD),
  ];
  const chosen = parseSettings(JSON.stringify({ savedRules: [7, { name: 'No game' }, ...kept] }));
  expect(chosen.savedRules).toEqual(kept);
  expect(savedRulesIn(chosen, SPEED).map(({ name }) => name)).toEqual(['Ours']);
});

test('a backup adds its sets and declined offers to a device’s own', () => {
  const backupOf = (fields) => {
    const storage = storageOf();
    const other = new SettingsStore(() => storage);
    other.update(fields);
    return parseBackedUpSettings(JSON.parse(JSON.stringify(other.forBackup())));
  };
  settings.update({ savedRules: [set('Ours', WILD)], declinedRules: ['runs'] });
  const backup = backupOf({ savedRules: [set('Theirs', SLAP)], declinedRules: ['wrap'] });
  expect([backup, backup].map((it) => settings.restore(it))).toEqual(['added', 'known']);
  expect(settings.restore(backupOf({ savedRules: [set('OURS', SLAP)] }))).toBe('partly');
  expect(stored()).toMatchObject({
    savedRules: [set('Ours', WILD), set('Theirs', SLAP)],
    declinedRules: ['runs', 'wrap'],
  });
});
