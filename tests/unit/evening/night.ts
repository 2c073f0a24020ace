import { gamesOf, moved, withTurn } from '@/lib/evening/evening';
import { nextTurn } from '@/lib/evening/rota';
import { DEFAULT_RULES } from '@/lib/games/speed';
import { corrected } from '@/lib/matches/match';
import { summaryOf } from '@/lib/matches/summary';
import { typedMatch } from '@/lib/matches/typed-in';
import { playerIn } from '@/lib/players/changes';
import { knownGames, playedGames } from '@/lib/records/games';
import { standings } from '@/lib/records/standings';

export const won = (seat, note?) => ({
  type: 'result',
  outcome: { type: 'win', seat, reason: 'agreed' },
  ...(note && { note }),
});
export const marked = (as, note = '') => ({ type: 'mark', as, note });

/** An evening whose players are single letters, each their own id. A pair's winner is written first. */
export class Night {
  players = [...'abcdefghi'].map((name) => playerIn({ name }));
  matches = [];
  seated = [];
  evening;
  private minutes = 0;

  constructor(
    order,
    who,
    readonly rules = DEFAULT_RULES,
  ) {
    const at = this.tick();
    const moves = [...who].map((name) => ({ type: 'join', seat: { name }, at }));
    this.evening = { id: 'e', game: 'speed', order, startedAt: at, moves, turns: [] };
  }

  get games() {
    const all = playedGames(this.matches.map(summaryOf), this.players);
    return gamesOf(this.evening, all, this.players);
  }

  get turn() {
    return nextTurn(this.evening, this.games, this.players, this.seated);
  }

  /** Seats the next pair, and gives them near end first. */
  call() {
    this.seated = this.turn.pair?.map(({ who }) => who) ?? [];
    return this.seated.join('');
  }

  /** "a 2-1-0": won, lost and drawn. */
  get table() {
    const people = this.players.map(({ id, name }) => ({ who: id, name }));
    return standings(this.games, people)
      .filter(({ won, lost, drawn }) => won + lost + drawn)
      .map(({ who, won, lost, drawn }) => `${who} ${won}-${lost}-${drawn}`);
  }

  move(type, name) {
    this.evening = moved(this.evening, { type, seat: { name }, at: this.tick() }, this.players);
  }

  /** A match that some camera refereed. It is not in the library yet. */
  filmed(pair, result = {}) {
    const { typedIn, ...match } = this.made(pair, result, {});
    return match;
  }

  play(pair, result = {}) {
    const match = this.add(this.filmed(pair, result));
    this.evening = withTurn(this.evening, match.id);
    return match;
  }

  type(pair, { forfeit = false, ...result } = {}) {
    const besides = knownGames(this.games, [...pair]);
    return this.add(this.made(pair, result, { forfeit, since: this.evening.startedAt, besides }));
  }

  add(match) {
    this.matches.push(match);
    return match;
  }

  correct({ id }, correction, game = 0) {
    this.matches = this.matches.map((it) => (it.id === id ? corrected(it, game, correction) : it));
  }

  private made(pair, result, typedIn) {
    const seats = [...pair].map((name) => ({ name }));
    const whole = { seats, rules: this.rules, winner: 0, conceded: 0, ...result };
    return typedMatch(whole, typedIn, this.tick());
  }

  private tick() {
    return new Date(Date.UTC(2026, 2, 14, 19, this.minutes++)).toISOString();
  }
}
