import type { NamedRules } from '../house-rules';
import { houseRules, type HouseRules } from './house-rules';

const preset = (name: string, changes: Partial<HouseRules>) => ({
  name,
  rules: houseRules(changes),
});

export const SPEED_PRESETS: readonly NamedRules<HouseRules>[] = [
  preset('Classic', {}),
  preset('Little hands', { handSize: 3, equalRanks: true, lastStall: 'turn-over' }),
  preset('Playground', { runs: true, slap: true, lastStall: 'turn-over' }),
  preset('Wild', { jokers: true, equalRanks: true, runs: true, lastStall: 'reshuffle' }),
  preset('Tournament', { penaltySeconds: 3, lastStall: 'fewer-cards', winsNeeded: 2 }),
];
