import { describe, expect, it } from 'vitest';
import { parseSettings } from '../../../lib/browser/settings';
import { DEFAULT_RULES } from '../../../lib/games/speed/house-rules';

describe('parseSettings', () => {
  it.each([null, '', '{"names": [', '7', 'null'])('gives the defaults for %j', (text) => {
    expect(parseSettings(text)).toMatchObject({ names: ['', ''], rules: DEFAULT_RULES });
  });

  it('keeps the good fields beside a bad one, and those of a later version', () => {
    const rules = { ...DEFAULT_RULES, handicap: 99 };
    const saved = { version: 2, names: ['Sam', '李'], rules, stallMs: 6000, language: 'cy' };
    expect(parseSettings(JSON.stringify(saved))).toMatchObject({ ...saved, rules: DEFAULT_RULES });
  });
});
