import { describe, expect, it } from 'vitest';
import { parseSettings, SettingsStore } from '../../../lib/browser/storage/settings';
import { DEFAULT_RULES } from '../../../lib/games/speed/house-rules';
import { storageOf } from './local-storage';

describe('parseSettings', () => {
  it.each([null, '', '{"names": [', '7', 'null'])('gives the defaults for %j', (text) => {
    expect(parseSettings(text)).toMatchObject({
      chairs: [{ name: '' }, { name: '' }],
      rules: DEFAULT_RULES,
    });
  });

  it('keeps the good fields beside a bad one, and those of a later version', () => {
    const rules = { ...DEFAULT_RULES, handicap: 99 };
    const saved = { version: 2, ticks: false, rules, stallMs: 6000, language: 'cy' };
    expect(parseSettings(JSON.stringify(saved))).toMatchObject({ ...saved, rules: DEFAULT_RULES });
  });
});

describe('SettingsStore', () => {
  it('keeps what another tab changed, even before it has heard of it', () => {
    const storage = storageOf();
    const [first, second] = [0, 1].map(() => new SettingsStore(() => storage));
    first.update({ stallMs: 6000 });
    second.update({ ticks: false });
    first.reload();
    for (const tab of [first, second])
      expect(tab.get()).toMatchObject({ stallMs: 6000, ticks: false });
  });

  it('hands out the same rules until they change, so that no table starts afresh', () => {
    const storage = storageOf();
    const settings = new SettingsStore(() => storage);
    settings.update({ rules: { ...DEFAULT_RULES, winsNeeded: 2 } });
    const { rules } = settings.get();
    settings.update({ ticks: false });
    expect(settings.get().rules).toBe(rules);
  });

  it('holds every change for the visit when the browser is full', () => {
    const setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    const settings = new SettingsStore(() => ({ ...storageOf(), setItem }));
    settings.update({ ticks: false });
    settings.update({ tones: false });
    expect(settings.get()).toMatchObject({ ticks: false, tones: false });
  });
});
