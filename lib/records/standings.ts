import { counts, winnerOf, type PlayedGame } from './games';

export interface Person {
  /** As `whoIs` gives it. */
  who: string;
  name: string;
}

/** Games won, lost and drawn. */
export interface Tally extends Person {
  won: number;
  lost: number;
  drawn: number;
}

export interface Place extends Tally {
  matchesWon: number;
  /** From 1. Players who are level share it. */
  place: number;
}

export const played = ({ won, lost, drawn }: Tally): number => won + lost + drawn;

const NOTHING = { won: 0, lost: 0, drawn: 0 };

/** More matches won is better, then more games won, then fewer lost. Who has yet to play is last. */
const ahead = (a: Place, b: Place): number =>
  +!played(a) - +!played(b) || b.matchesWon - a.matchesWon || b.won - a.won || a.lost - b.lost;

/** These people, the best first. */
export function standings(games: readonly PlayedGame[], people: readonly Person[]): Place[] {
  const places = new Map(
    people.map(({ who, name }) => [who, { who, name, ...NOTHING, matchesWon: 0, place: 0 }]),
  );
  for (const game of games.filter(counts)) {
    const winner = winnerOf(game);
    game.who.forEach((who, seat) => {
      const place = places.get(who);
      if (!place) return;
      place[winner === null ? 'drawn' : winner === who ? 'won' : 'lost'] += 1;
      if (game.tookMatch === seat) place.matchesWon += 1;
    });
  }
  const sorted = [...places.values()].sort(ahead);
  return sorted.map((own) => ({ ...own, place: 1 + sorted.findIndex((it) => !ahead(it, own)) }));
}

/** The player's games against each opponent, the most played first. */
export function headToHead(games: readonly PlayedGame[], player: string): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const game of games.filter((game) => game.who.includes(player) && counts(game))) {
    const winner = winnerOf(game);
    game.who.forEach((who, seat) => {
      if (who === player) return;
      const tally = tallies.get(who) ?? { who, name: game.names[seat], ...NOTHING };
      tally.won += +(winner === player);
      tally.lost += +(winner === who);
      tally.drawn += +(winner === null);
      tallies.set(who, tally);
    });
  }
  return [...tallies.values()].filter(played).sort((a, b) => played(b) - played(a));
}
