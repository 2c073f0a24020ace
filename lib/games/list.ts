import type { Game } from './game';
import { HEXAL } from './hexal/game';
import { SPEED } from './speed/game';

const LIST = [SPEED, HEXAL];

/** Every game. The first is played unless another is chosen. */
export const GAMES: readonly Game[] = LIST;

export type RuleChanges = Partial<(typeof LIST)[number]['rules']['defaults']>;
