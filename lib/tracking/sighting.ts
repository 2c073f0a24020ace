import { likeliest, sigmoid, softmax } from '../vision/chances';
import { distance, minus, type Point } from '../vision/image/geometry';
import type { Face, Look, Pose } from './evidence';
import { LYING } from './fitted';
import { weighted } from './trips';
import { SIGHTING } from './tuning';

/** In card lengths: how far a card's corners moved. A half turn is no move. */
export const shiftOf = (a: Pose, b: Pose): number =>
  distance(a, b) + Math.abs(Math.sin(a.turn - b.turn)) / 2;

const confidenceOf = ({ values }: Face): number =>
  values.reduce((product, chances) => product * Math.max(...chances), 1);

/** The chance that the outline and the likeliest card in it are both right. */
export const qualityOf = (face: Face): number =>
  confidenceOf(face) * Math.max(face.framing, SIGHTING.leastFraming);

const logOdds = (chance: number): number => Math.log((chance + 1e-3) / (1.001 - chance));

/** A run of looks at what seems to be one card, or at a bare place. Whether it lay there is for the stories to say. */
export class Sighting {
  /** When it was first and last seen. */
  from: number;
  until: number;
  /** It has been seen at rest with no hand on it, and for how long. */
  free = false;
  private freeMs = 0;
  /** It came to rest jutting out, where fingers can hold it unseen from beneath. */
  private isOffPile = false;
  /** It has not been seen in the last few looks. */
  ended = false;
  /** Where it lay at its best and latest look, and whether it had come to rest there. */
  pose: Pose | null = null;
  restMs = 0;
  landing: number | undefined;
  /** The chance that each seat brought it, and that each brought a card just before it. */
  seats: number[] = [];
  seatsBefore: number[] = [];
  /** How much likelier its side pile's stir is before a flip than before a play. */
  flipOdds = 1;
  /** For how long its arm had been on the pile already, as it is when it lays two cards at once. */
  stayMs = 0;
  /** Two looks have found it in about one place. */
  private hasStopped = false;
  private weighed: number[] = [];
  private looks = 0;
  private logs: number[][] = [];
  private weight = 0;
  private pool: number[][] | null = null;
  private best = { quality: 0, confidence: 0, scale: 1, away: 0 };
  private leastCover = 1;
  private buried = 0;
  private release = 0;
  private driftMs = 0;
  private rest: { t: number; pose: Pose; grip: Point | null; freeAt: number | null } | null = null;

  constructor(
    readonly pile: number,
    readonly isBare: boolean,
    t: number,
  ) {
    this.from = this.until = t;
  }

  add(t: number, face: Face | null, { cover, grip, reach, landing }: Look, buried = false): void {
    this.pool = null;
    if (!buried) {
      [this.until, this.ended] = [t, false];
      this.looks++;
      this.leastCover = Math.min(this.leastCover, cover);
    }
    if (!face) {
      this.restMs = t - this.from;
      return;
    }
    const quality = qualityOf(face);
    // A hand hides part of a card, so a free look outweighs many covered ones.
    const weight = quality ** 2 * (1 - cover) ** 4 + 1e-6;
    this.logs = face.values.map((chances, head) =>
      chances.map((chance, i) => (this.logs[head]?.[i] ?? 0) + weight * Math.log(chance + 1e-9)),
    );
    this.weight += weight;
    if (buried) {
      this.buried = Math.max(this.buried, quality);
      this.pose ??= face.pose;
      if (this.isBuried && quality > this.best.quality)
        this.best = { ...face, quality, confidence: confidenceOf(face) };
      return;
    }
    if (quality > this.best.quality - 0.1)
      this.best = {
        ...face,
        quality: Math.max(quality, this.best.quality),
        confidence: confidenceOf(face),
      };
    if (quality < this.best.quality / 2) return;
    if (!this.rest || shiftOf(this.rest.pose, face.pose) > SIGHTING.still) {
      this.rest = { t, pose: face.pose, grip, freeAt: null };
      this.isOffPile = face.away > SIGHTING.offPile;
    }
    this.hasStopped ||= !!this.pose && shiftOf(this.pose, face.pose) < SIGHTING.passing;
    this.pose = face.pose;
    this.landing = landing ?? this.landing;
    this.restMs = Math.max(this.restMs, t - this.rest.t);
    this.driftMs = this.rest.t - this.from;
    if (cover >= SIGHTING.free || grip || reach >= 0.5) this.rest.freeAt = null;
    else {
      this.free ||= t > this.rest.t;
      this.freeMs = Math.max(this.freeMs, t - (this.rest.freeAt ??= t));
    }
    const slid = grip && this.rest.grip ? minus(grip, this.rest.grip) : null;
    this.release = Math.max(this.release, slid ? Math.hypot(slid.x, slid.y) : 0);
  }

  /** What says whether it is a card that lies on top, and not one in a hand or a misreading. */
  get signs(): Record<keyof typeof LYING, number> {
    const { best, ended } = this;
    return {
      always: 1,
      quality: logOdds(best.quality),
      confidence: logOdds(best.confidence),
      looks: Math.log(Math.min(this.looks, 8) + 0.5),
      rest: Math.log1p(Math.min(this.restMs, 300) / 30),
      drift: Math.min(1, this.driftMs / 1000),
      free: +this.free,
      freeRest: Math.log1p(Math.min(this.freeMs, 300) / 30),
      cover: Math.min(this.leastCover, 0.5),
      release: Math.min(this.release, 0.3),
      larger: Math.min(0.2, Math.max(0, Math.log(best.scale))),
      smaller: Math.min(0.4, Math.max(0, -Math.log(best.scale))),
      away: Math.min(0.8, Math.max(0, best.away - 0.2)),
      buried: this.buried,
      ended: +ended,
    };
  }

  /** The chance that the pile is as this shows it. */
  get lying(): number {
    if (this.isBare) return sigmoid(Math.min(9, this.restMs / 100 - 2 - 20 * this.leastCover));
    const { signs } = this;
    const chance = sigmoid(weighted(LYING, (name) => signs[name]));
    return this.hasStopped || this.isBuried ? chance : Math.min(chance, SIGHTING.unrested);
  }

  /** No hand could have held it so still for so long unseen. One that has wavered must lie for as long. */
  get isLaid(): boolean {
    const waveredMs = this.isOffPile ? Infinity : this.driftMs;
    return this.freeMs >= Math.max(SIGHTING.laidMs, Math.min(SIGHTING.openMs, waveredMs));
  }

  /** It has only been seen under another card. */
  get isBuried(): boolean {
    return this.looks === 0;
  }

  /** Whether it now says something else than when this was last true. Most looks change nothing. */
  isNews(): boolean {
    const odds = [
      this.lying,
      this.chanceOf(this.card),
      this.flipOdds / (1 + this.flipOdds),
      ...this.seats,
    ].map(logOdds);
    const now = [this.card, +this.free, +this.isLaid, ...odds];
    if (now.every((value, i) => Math.abs(value - this.weighed[i]) < 0.6)) return false;
    this.weighed = now;
    return true;
  }

  /** The chance of one card by the looks alone. A card is numbered by its values, as in a deck. */
  chanceOf(card: number): number {
    const { values } = this;
    let chance = +!this.isBare;
    for (let head = values.length - 1; head >= 0; head--) {
      chance *= values[head][card % values[head].length];
      card = Math.floor(card / values[head].length);
    }
    return chance;
  }

  get card(): number {
    return this.values.reduce((card, chances) => card * chances.length + likeliest(chances), 0);
  }

  /** The cards that it may be, best first. */
  get candidates(): number[] {
    const least = SIGHTING.misread * this.chanceOf(this.card);
    return this.values
      .reduce(
        (cards, chances) =>
          cards
            .flatMap(([card, sofar]) =>
              chances.map((own, i) => [card * chances.length + i, sofar * own]),
            )
            .filter(([, chance]) => chance > least),
        [[0, 1]],
      )
      .sort((a, b) => b[1] - a[1])
      .slice(0, SIGHTING.candidates)
      .map(([card]) => card);
  }

  /** The chance that this and a look show the same card, by their readings alone. */
  agreement({ values }: Face): number {
    return this.values.reduce(
      (product, chances, head) =>
        product * chances.reduce((sum, own, i) => sum + own * values[head][i], 0),
      1,
    );
  }

  /** Looks at one card err alike, so their mean counts and not their sum. */
  get values(): number[][] {
    return (this.pool ??= this.logs.map((logs) =>
      softmax(logs.map((log) => log / this.weight)).map(
        (chance) => (1 - SIGHTING.misread) * chance + SIGHTING.misread / logs.length,
      ),
    ));
  }
}
