import { turnBetween } from './bearings';

const DEGREE = Math.PI / 180;
/** How one player's arm varies from card to card, and how a player shifts in their chair. */
const REACH_SPREAD = 3.4 * DEGREE;
const DRIFT = 0.4 * DEGREE;
/** Most players reach with the right arm, which comes from this far round from their place. */
const RIGHT_ARM = -8 * DEGREE;
/** That a bearing is far off: an elbow out, a shadow, or two arms taken for one. */
const STRAY = { chance: 0.03, spread: 18 * DEGREE };
const GUESSES_KEPT = 60;
const ALIKE = 6 * DEGREE;

/** One account of whose the arms so far were, and where that puts each seat's arm. */
interface Guess {
  chance: number;
  bearings: number[];
  covariance: number[][];
}

/** An arm that may have laid a card. */
export interface Reach {
  bearing: number;
  chance: number;
}

const density = (turn: number, variance: number): number =>
  Math.exp(-(turn ** 2) / (2 * variance)) / Math.sqrt(variance);

/** A Kalman step: this seat's arm was seen `turn` from where it was expected. */
function updated(
  { bearings, covariance }: Guess,
  seat: number,
  turn: number,
  variance: number,
  chance: number,
): Guess {
  const gains = covariance.map((row) => row[seat] / variance);
  return {
    chance,
    bearings: bearings.map((bearing, i) => bearing + gains[i] * turn),
    covariance: covariance.map((row, i) =>
      row.map((value, j) => value - gains[i] * covariance[seat][j] + (i === j ? DRIFT ** 2 : 0)),
    ),
  };
}

/** Joins accounts that differ little, or they would crowd out a rival that is borne out later. */
function distinct(guesses: Guess[]): Guess[] {
  const kept: Guess[] = [];
  for (const guess of guesses) {
    const like = kept.find(({ bearings }) =>
      bearings.every((bearing, seat) => Math.abs(bearing - guess.bearings[seat]) < ALIKE),
    );
    if (like) like.chance += guess.chance;
    else kept.push(guess);
  }
  return kept.sort((a, b) => b.chance - a.chance);
}

/**
 * Where each player's arm comes from, learned as they play. A left-hander's arm can lie nearer to
 * the neighbour's place than to their own, so several accounts are kept until one is borne out.
 */
export class Seating {
  private guesses: Guess[];
  /** Seats that nobody placed may all be turned by any angle, so the first arm fixes their numbers. */
  private numbered: boolean;

  /** `placed` are the bearings of the players' places. Otherwise they sit evenly, seat 0 at the bottom. */
  constructor(players: number, placed?: readonly number[]) {
    const spacing = (2 * Math.PI) / players;
    const places =
      placed ?? Array.from({ length: players }, (_, seat) => Math.PI / 2 + seat * spacing);
    const together = placed ? 5 * DEGREE : spacing / 3;
    const alone = 6 * DEGREE + spacing * (placed ? 0.08 : 0.11);
    const covariance = places.map((_, i) =>
      places.map((_, j) => together ** 2 + (i === j ? alone ** 2 : 0)),
    );
    this.guesses = [{ chance: 1, bearings: places.map((place) => place + RIGHT_ARM), covariance }];
    this.numbered = !!placed;
  }

  /** The bearing of each seat's arm. */
  get arms(): readonly number[] {
    return this.guesses[0].bearings;
  }

  /** The bearing of each player's place. */
  get places(): number[] {
    return this.arms.map((bearing) => bearing - RIGHT_ARM);
  }

  nearest(bearing: number): number {
    const turns = this.arms.map((arm) => Math.abs(turnBetween(arm, bearing)));
    return turns.indexOf(Math.min(...turns));
  }

  /** The chance that each seat laid a card that one of these arms brought. It learns from them. */
  credit(reaches: readonly Reach[]): number[] {
    const ways = this.guesses.flatMap((guess) =>
      reaches.flatMap((reach) =>
        guess.bearings.flatMap((expected, seat) => {
          if (!this.numbered && seat !== this.nearest(reach.bearing)) return [];
          const turn = turnBetween(expected, reach.bearing);
          const [usual, stray] = [REACH_SPREAD, STRAY.spread].map(
            (spread) => guess.covariance[seat][seat] + spread ** 2,
          );
          const [ifUsual, ifStray] = [
            (1 - STRAY.chance) * density(turn, usual),
            STRAY.chance * density(turn, stray),
          ];
          const chance = guess.chance * reach.chance * (ifUsual + ifStray);
          return { guess, seat, turn, variance: ifUsual > ifStray ? usual : stray, chance };
        }),
      ),
    );
    const total = ways.reduce((sum, { chance }) => sum + chance, 0);
    const seats = this.arms.map(() => 0);
    for (const { seat, chance } of ways) seats[seat] += chance / total;
    const guesses = ways
      .sort((a, b) => b.chance - a.chance)
      .slice(0, 4 * GUESSES_KEPT)
      .map(({ guess, seat, turn, variance, chance }) =>
        updated(guess, seat, turn, variance, chance / total),
      );
    this.guesses = distinct(guesses).slice(0, GUESSES_KEPT);
    this.numbered = true;
    return seats;
  }
}
