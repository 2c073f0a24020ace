import { allOf, type Names } from '../log';
import type { Evening } from './evening';

export const ORDER_NAMES: Record<Evening['order'], string> = {
  'winner-stays': 'Winner stays on',
  'round-robin': 'Round robin',
};

export const TOO_FEW_WORDS = 'The evening needs two players to go on.';

/** `names` are by place. */
export const nextWords = ([near, far]: Names): string =>
  `Next: ${near} at the near end, and ${far} at the far end.`;

/** For the ear, with the sides as the camera has them. */
export const callingWords = (names: Names, seating: string): string =>
  seating ? `Next: ${allOf(names)}. ${seating}` : nextWords(names);

export const stayWords = (names: Names): string => `${allOf(names)} stay on.`;

export const playingWords = (names: Names): string => `${allOf(names)} are playing.`;
