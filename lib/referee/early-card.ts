import { customsOf } from '../games/rules';
import { holdOn, type Hold } from '../log/holds';
import type { Scoresheet } from '../log/scoresheet';
import { deedsSince, type Deed } from '../tracking/story';
import { TIMING } from '../tracking/tuning';
import type { Account } from './accounts';
import { HOLD } from './tuning';

/** The hold that a card may have broken, and the weight of the stories in which it did. */
export function brokenHold(
  account: Account,
  { seat, t }: Deed,
  sheet: Scoresheet,
): { hold: Hold; chance: number } | null {
  const hold = seat === null ? null : holdOn(sheet, seat, t);
  if (!hold || t > hold.until - HOLD.graceMs) return null;
  const isPenalty = hold.reason === 'penalty';
  const isOneTrip = customsOf(sheet.rules).run > 1;
  if ((isPenalty || isOneTrip) && t < hold.from + HOLD.onItsWayMs) return null;

  // The log may lack a card that is still in doubt, so the stories must bear the hold out too.
  const breaks = (deed: Deed): boolean => {
    const since = deedsSince({ last: deed.before }, hold.from - TIMING.oneHandMs);
    const laid = since.filter(({ kind }) => kind === 'play' || kind === 'flip');
    const isOwn = (earlier: Deed): boolean => earlier.seat === seat;
    const hadNoTurn = hold.reason !== 'out-of-turn' || laid.slice(0, 1).every(isOwn);
    const isSeen = deed.unseen === 0 || !!deed.run;
    return isOwn(deed) && !deed.blind && (isPenalty || (isSeen && laid.some(isOwn) && hadNoTurn));
  };
  return { hold, chance: account.chance(breaks) };
}
