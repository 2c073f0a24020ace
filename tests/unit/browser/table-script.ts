import { Session } from '../../../lib/session/session';
import { DEFAULT_RULES } from '../../../lib/games/speed/house-rules';
import { Table } from '../referee/table';

/** A table at which a test lays clearly seen cards, about a second apart. */
export function scriptedTable(nextRules = () => DEFAULT_RULES) {
  const keeper = new Session(nextRules);
  let written = [];
  const table = new Table(keeper.referee, (seen) => {
    written = keeper.observe(seen);
    table.referee = keeper.referee;
    return written.flatMap(({ entries }) => entries);
  });

  /** The entries that `act` brings about. */
  function entriesOf(act) {
    const before = table.entries.length;
    act();
    return table.entries.slice(before);
  }

  const lay = (...card) => entriesOf(() => table.play(...card));

  /** Deals, and turns up a five on the left and a queen on the right. */
  function deal() {
    table.t += 5000;
    table.see('dealt', { opening: 'dealt' });
    const dealt = written;
    table.flip('5H', 'QS');
    return dealt;
  }

  return { keeper, table, entriesOf, lay, deal };
}
