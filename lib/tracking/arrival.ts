import { likeliest } from '../vision/chances';
import type { Face } from './evidence';
import { qualityOf, type Sighting } from './sighting';
import type { Arrival, Moment } from './trips';
import { SIGHTING } from './tuning';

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
