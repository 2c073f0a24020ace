import { gameOf } from '../../games/rules';
import { seatName } from '../../log';
import { idOf, playerWith, underPresentName, type Seat } from '../../players/players';
import type { Standing } from '../../session/session';
import { playerStore } from '../storage/player-store';
import { byPlace, chairsAt } from './chosen-table';

/** Each list is by the match's seats. */
export interface Seated {
  seats: Seat[];
  /** Never empty. */
  names: string[];
  coached: boolean[];
}

export const hasBegun = ({ logs }: Standing): boolean =>
  logs.some((log) => log.some(({ kind }) => kind === 'call'));

/** Who plays the match at a table. Once it has begun, nothing but `mend` puts another in a seat. */
export class MatchSeats {
  private match = 0;

  /** A resumed match, or the demo, brings its own. */
  constructor(
    private seats: Seat[] = [],
    private readonly fixed = false,
  ) {}

  mend(seats: Seat[]): void {
    this.seats = seats;
  }

  at(standing: Standing): Seated {
    const players = this.fixed ? [] : playerStore.get();
    const chairs = byPlace(chairsAt(standing.rules), standing.endsChanged);
    if (!this.fixed && (standing.match !== this.match || !hasBegun(standing))) {
      this.seats = chairs.map(({ name, player }) =>
        player === undefined ? { name } : { name, player },
      );
      this.match = standing.match;
    }
    const seats = this.seats.map((seat) => underPresentName(players, seat));
    const typed = seats.map(({ name }) => name);
    return {
      seats,
      names: typed.map((_, seat) => seatName(seat, typed)),
      coached: seats.map((seat, i) => {
        const help = idOf(seat) ? playerWith(players, idOf(seat)) : !idOf(chairs[i]) && chairs[i];
        return gameOf(standing.rules).coaches && !!help && help.coached;
      }),
    };
  }
}
