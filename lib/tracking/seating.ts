import { turnBetween } from './bearings';

const DEGREE = Math.PI / 180;
/** How a player shifts in their chair from card to card. */
const DRIFT = 0.3 * DEGREE;
/** Most players reach with the right arm, which comes from this far round from their place. */
const RIGHT_ARM = -12 * DEGREE;
/** How a bearing varies, and that it is far off: an elbow out, a shadow, or two hands taken for one. */
const ARM = { spread: 3.4 * DEGREE, strays: 0.03, straySpread: 18 * DEGREE };
const APPROACH = { spread: 4.5 * DEGREE, strays: 0.1, straySpread: 35 * DEGREE };
/** For a hand that lay well over its card, and for one that was only beside it. */
const FIRM_GRIP = { spread: 7 * DEGREE, strays: 0.03, straySpread: 60 * DEGREE };
const LOOSE_GRIP = { spread: 14 * DEGREE, strays: 0.25, straySpread: 90 * DEGREE };
/** Stands in for an approach's likelihood, so that arms with one and without can be compared. */
const UNSEEN_APPROACH = 2;
/** ...and for an arm's. */
const UNSEEN_ARM = 0.4;
const GUESSES_KEPT = 40;
const UNLIKELY = 1e-7;
const ALIKE = 6 * DEGREE;

/** One account of whose the arms so far were. Its bearings are each seat's arm, then each place and each grip. */
interface Guess {
  chance: number;
  bearings: number[];
  covariance: number[][];
}

/** An arm that may have laid a card, and the bearings near it at which a hand came. */
export interface Reach {
  /** Null for an arm that went unseen. */
  bearing: number | null;
  approaches?: readonly number[];
  chance: number;
}

/** The bearing of the hand on a card, and how firmly it lay there. */
export interface Hold {
  bearing: number;
  firmness: number;
}

/** How far one of a guess's bearings was seen from where it was expected. */
interface Surprise {
  index: number;
  turn: number;
  spread: number;
  likelihood: number;
}

function surpriseOf(guess: Guess, index: number, seen: number, sign: typeof ARM): Surprise {
  const turn = turnBetween(guess.bearings[index], seen);
  const density = (spread: number): number => {
    const variance = guess.covariance[index][index] + spread ** 2;
    return Math.exp(-(turn ** 2) / (2 * variance)) / Math.sqrt(variance);
  };
  const usual = (1 - sign.strays) * density(sign.spread);
  const stray = sign.strays * density(sign.straySpread);
  const spread = usual > stray ? sign.spread : sign.straySpread;
  return { index, turn, spread, likelihood: usual + stray };
}

function gripSign({ firmness }: Hold): typeof ARM {
  const blend = (part: keyof typeof ARM): number =>
    FIRM_GRIP[part] ** firmness * LOOSE_GRIP[part] ** (1 - firmness);
  return { spread: blend('spread'), strays: blend('strays'), straySpread: blend('straySpread') };
}

/** A Kalman step. `before` is the guess against which the surprise was measured. */
function updated(guess: Guess, before: Guess, { index, turn, spread }: Surprise): Guess {
  const { bearings, covariance } = guess;
  const variance = covariance[index][index] + spread ** 2;
  const gains = covariance.map((row) => row[index] / variance);
  const left = turn - (bearings[index] - before.bearings[index]);
  return {
    chance: guess.chance,
    bearings: bearings.map((bearing, i) => bearing + gains[i] * left),
    covariance: covariance.map((row, i) =>
      row.map((value, j) => value - gains[i] * covariance[index][j] + (i === j ? DRIFT ** 2 : 0)),
    ),
  };
}

/** The same account with its seats numbered as the leader's. No later card could tell two numberings apart. */
function numberedLike(leader: Guess, guess: Guess, players: number): Guess {
  const turns = guess.bearings
    .slice(0, players)
    .map((arm, seat) => turnBetween(leader.bearings[seat], arm));
  const shift = Math.round(turns.reduce((sum, turn) => sum + turn) / (2 * Math.PI));
  if (shift === 0) return guess;
  const from = guess.bearings.map((_, i) => i - (i % players) + ((i - shift + players) % players));
  return {
    chance: guess.chance,
    bearings: from.map((i) => guess.bearings[i]),
    covariance: from.map((i) => from.map((j) => guess.covariance[i][j])),
  };
}

/** Joins accounts that differ little, or they would crowd out a rival that is borne out later. */
function distinct(guesses: Guess[]): Guess[] {
  const kept: Guess[] = [];
  for (const guess of guesses) {
    const like = kept.find(({ bearings }) =>
      bearings.every(
        (bearing, seat) => Math.abs(turnBetween(bearing, guess.bearings[seat])) < ALIKE,
      ),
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
  constructor(
    private readonly players: number,
    private readonly placed?: readonly number[],
  ) {
    const spacing = (2 * Math.PI) / players;
    const places =
      placed ?? Array.from({ length: players }, (_, seat) => Math.PI / 2 + seat * spacing);
    const together = placed ? 5 * DEGREE : spacing / 3;
    const chair = spacing * (placed ? 0.08 : 0.11);
    const [arm, place, grip] = [14, 5, 9].map((degrees) => (degrees * DEGREE) ** 2);
    // Among one seat's arm, place and grip. The grip goes with the arm.
    const own = [
      [arm, 0, arm],
      [0, place, 0],
      [arm, 0, arm + grip],
    ];
    const arms = places.map((bearing) => bearing + RIGHT_ARM);
    const bearings = [...arms, ...places, ...arms];
    const covariance = bearings.map((_, i) =>
      bearings.map((_, j) => {
        const ofSeat = chair ** 2 + own[Math.floor(i / players)][Math.floor(j / players)];
        return together ** 2 + (i % players === j % players ? ofSeat : 0);
      }),
    );
    this.guesses = [{ chance: 1, bearings, covariance }];
    this.numbered = !!placed;
  }

  /** The bearing of each seat's arm. */
  get arms(): readonly number[] {
    return this.guesses[0].bearings.slice(0, this.players);
  }

  /** The bearing of each player's place. */
  get places(): number[] {
    return this.guesses[0].bearings.slice(this.players, 2 * this.players);
  }

  nearest(bearing: number): number {
    const turns = this.arms.map((arm) => Math.abs(turnBetween(arm, bearing)));
    return turns.indexOf(Math.min(...turns));
  }

  /** The chance that each seat laid a card that one of these arms brought. It learns from them. */
  credit(reaches: readonly Reach[], hold?: Hold): number[] {
    const ways = this.guesses.flatMap((guess) =>
      reaches.flatMap((reach) => this.waysOf(guess, reach, hold)),
    );
    const total = ways.reduce((sum, { chance }) => sum + chance, 0);
    const seats = this.arms.map(() => 0);
    for (const { seat, chance } of ways) seats[seat] += chance / total;
    const guesses = ways
      .sort((a, b) => b.chance - a.chance)
      .slice(0, 3 * GUESSES_KEPT)
      .filter(({ chance }) => chance > UNLIKELY * total)
      .map(({ guess, surprises, chance }) =>
        surprises.reduce((now, surprise) => updated(now, guess, surprise), {
          ...guess,
          chance: chance / total,
        }),
      );
    const alike = this.placed
      ? guesses
      : guesses.map((guess) => numberedLike(guesses[0], guess, this.players));
    this.guesses = distinct(alike).slice(0, GUESSES_KEPT);
    this.numbered = true;
    return seats;
  }

  /** For each seat, how likely this guess makes it that the reach was that seat's. */
  private waysOf(
    guess: Guess,
    { bearing, approaches = [], chance }: Reach,
    hold?: Hold,
  ): { guess: Guess; seat: number; surprises: Surprise[]; chance: number }[] {
    const first = hold?.bearing ?? bearing ?? 0;
    const seats = this.numbered ? [...this.arms.keys()] : [this.nearest(first)];
    return seats.map((seat) => {
      const arm = bearing === null ? null : surpriseOf(guess, seat, bearing, ARM);
      const grip = hold && surpriseOf(guess, 2 * this.players + seat, hold.bearing, gripSign(hold));
      // Any of them may be a neighbour's hand, so it is enough that some fit.
      const hands = approaches
        .map((approach) => surpriseOf(guess, this.players + seat, approach, APPROACH))
        .sort((a, b) => b.likelihood - a.likelihood);
      const fit = hands.reduce((sum, { likelihood }) => sum + likelihood / hands.length, 0);
      const likelihood =
        (arm?.likelihood ?? UNSEEN_ARM) *
        (grip?.likelihood ?? 1) *
        (hands.length > 0 ? fit : UNSEEN_APPROACH);
      const surprises = [arm, grip, hands.at(0)].flatMap((surprise) => surprise ?? []);
      return { guess, seat, surprises, chance: guess.chance * chance * likelihood };
    });
  }
}
