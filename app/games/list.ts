import { HEXAL_LEARNING } from './hexal/learning';
import { HEXAL_TABLE } from './hexal/table';
import type { Screens } from './screens';
import { SPEED_LEARNING } from './speed/learning';
import { SPEED_TABLE } from './speed/table';

/** Every game's pictures and forms, by its id. */
export const SCREENS: Record<string, Screens> = {
  speed: { ...SPEED_TABLE, ...SPEED_LEARNING },
  hexal: { ...HEXAL_TABLE, ...HEXAL_LEARNING },
};
