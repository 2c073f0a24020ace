import { MatchKeeper } from '../../../lib/browser/match-keeper';
import type { Card } from '../../../lib/games/cards';
import { DEFAULT_RULES } from '../../../lib/games/speed/house-rules';
import type { Sighting } from '../../../lib/tracking/observations';

/** A table at which a test lays clearly seen cards, a second apart. */
export function scriptedTable(nextRules = () => DEFAULT_RULES) {
  const keeper = new MatchKeeper(nextRules);
  let t = 0;
  let id = 0;

  function lay(card: Card, pile: number, seat: number | null, doubts: Partial<Sighting> = {}) {
    const sighting = {
      ...{ id: ++id, pile, card, rankConfidence: 1, suitConfidence: 1, alternatives: [] },
      ...{ seats: [+(seat !== 1), +(seat === 1)], fromSidePile: +(seat === null) },
      ...{ visits: 1, hiddenMs: 200, sameTrip: false, ...doubts },
    };
    t += 1000;
    return [
      ...keeper.observe({ type: 'landed', t, touchedAt: t - 100, ...sighting }),
      ...keeper.observe({ type: 'settled', t: t + 200, ...sighting }),
    ].flatMap(({ entries }) => entries);
  }

  /** Deals, and turns up a five on the left and a queen on the right. */
  function deal() {
    const written = keeper.observe({ type: 'dealt', t: (t += 5000), faceUp: false });
    lay('5H', 0, null);
    lay('QS', 1, null);
    return written;
  }

  return { keeper, lay, deal };
}
