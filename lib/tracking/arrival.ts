import { likeliest } from '../vision/chances';
import type { Face, PileEvidence } from './evidence';
import { qualityOf, type Sighting } from './sighting';
import { SIGHTING } from './tuning';

export type Moment = PileEvidence & { t: number };

/** The frames in which a card came to a pile. It touched somewhere between the two times. */
export interface Arrival {
  /** The first frame in which the card before it could not be read. */
  hiddenAt: number;
  /** The first in which it could be, even in the air. Whoever had it then has it still. */
  shownAt: number;
  /** The frames that show it. */
  shown: Moment[];
}

/** No hand stays on its card for longer. */
const LONGEST_DWELL_MS = 1500;

/** Read well enough to be there still, and not half a card off in someone's hand. */
const isOnPile = (face: Face): boolean => qualityOf(face) > 0.25 && face.away < 0.5;

export function arrivalOf(moments: readonly Moment[], sighting: Sighting): Arrival {
  const { from } = sighting;
  const card = sighting.values.map(likeliest);
  const isIt = (face: Face): boolean => face.values.every((own, i) => likeliest(own) === card[i]);
  const looks = moments.filter(({ t, look }) => look && t > from - LONGEST_DWELL_MS);
  const plain = looks.findLastIndex(({ t, look }) => {
    const { top, shows } = look!;
    return t < from && (top ? isOnPile(top) && !isIt(top) : shows !== 'unclear');
  });
  const shown = looks.slice(plain + 1).filter(({ look }) => {
    const { top } = look!;
    return top && isIt(top) && qualityOf(top) > SIGHTING.faintest;
  });
  const shownAt = Math.min(from, shown[0]?.t ?? from);
  return { hiddenAt: Math.min(shownAt, looks[plain + 1]?.t ?? from), shownAt, shown };
}
