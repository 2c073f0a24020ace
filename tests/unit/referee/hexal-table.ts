import { HEXAL_DECK, hexalRules } from '@/lib/games/hexal';
import { Referee } from '@/lib/referee/referee';
import { Table } from './table';

const BLUES = HEXAL_DECK.filter((card) => card.startsWith('blue'));

/** Four players, and a blue circle one turned up. */
export class HexalTable extends Table {
  blues = [...BLUES];

  constructor(options) {
    super();
    this.referee = new Referee(hexalRules({ players: 4 }), options);
    this.see('dealt', { faceUp: true }).turn();
  }

  /** Any blue card matches the last. `seat` may be the chance of each seat instead. */
  put(seat, card = this.blues.shift(), ms = 900) {
    const seats = Array.isArray(seat)
      ? seat
      : [0, 1, 2, 3].map((i) => (i === seat ? 0.997 : 0.001));
    return this.wait(ms).lay(card, 0, 0, { seats });
  }

  puts = (seat, count) => Array.from({ length: count }).reduce((table) => table.put(seat), this);

  turn = (card, ms = 3000) => this.put([0.25, 0.25, 0.25, 0.25], card, ms);

  newTarget = (card) => this.wait(1000).see('moved-aside').turn(card);

  /** Seat 1 lays `card`, `ms` after a glimpse of one that `seat` brought. */
  over(glimpse, seat, card, ms = 300, rankConfidence = 0.7, more = {}) {
    const seen = { card: glimpse, rankConfidence, suitConfidence: 1, alternatives: [], ...more };
    const seats = [0, 1, 2, 3].map((i) => +(i === seat));
    const path = { seats, fromSidePile: 0, visits: 1, hiddenMs: 0 };
    const glimpsed = [{ ...seen, ...path, id: 99, touchedAt: this.wait(2000).t - ms }];
    return this.lay(card, 0, 0, { seats: [0, 1, 0, 0], visits: seat === 1 ? 1 : 2, glimpsed });
  }

  /** Seat 0 has played 23 cards, and nobody else any. */
  nearlyOut() {
    for (let leg = 0; leg < 3; leg++) this.puts(0, 6).newTarget();
    return this.puts(0, 5);
  }
}
