import { SUITS } from '../games/cards';
import { cardEnds, END } from './card-ends';
import { sigmoid } from './chances';
import { zoneWithChange, type Excerpt } from './change';
import {
  between,
  centreOf,
  contains,
  distance,
  mapQuad,
  perspectiveOf,
  plus,
  project,
  square,
  times,
} from './geometry';
import type { Point, Quad } from './geometry';
import type { LearnedDeck } from './learned-deck';
import type { Networks } from './networks';
import { cellCentre, CELLS, locatorMaps, outlinesIn } from './outlines';
import type { Picture } from './picture';
import {
  conclude,
  FRAMED,
  KINDS,
  nothingRead,
  type HandOnCard,
  type Reading,
  type Seen,
} from './reading';

export type { Reading };

const LOCATOR_SIDE = 128;
/** The locator is best at a view this many card lengths wide. */
export const ZONE_IN_CARDS = 1.85;
/** With fewer cells of top card than this, there is none. */
const SMALLEST_CARD = 14;
const WELL_FRAMED = 0.8;
const MIDDLE = square({ x: CELLS / 2, y: CELLS / 2 }, CELLS / 2);

/** At a steep slant a card's shape no longer says which way up it is. */
function looksSquare([a, b, c, d]: Quad): boolean {
  return distance(a, b) + distance(c, d) > 0.85 * (distance(b, c) + distance(d, a));
}

function handOn(card: Quad, hand: number[], toPicture: (cell: Point) => Point): HandOnCard {
  const surroundings = mapQuad(card, (corner) => between(centreOf(card), corner, 1.5));
  let [cells, covered, near] = [0, 0, 0];
  let sum = { x: 0, y: 0 };
  hand.forEach((chance, cell) => {
    const point = cellCentre(cell);
    const onCard = contains(card, point);
    if (onCard) cells++;
    if (chance < 0.5 || !contains(surroundings, point)) return;
    if (onCard) covered++;
    near++;
    sum = plus(sum, point);
  });
  return {
    cover: covered / Math.max(1, cells),
    centre: near > 3 ? toPicture(times(sum, 1 / near)) : null,
  };
}

/** Finds the top card of a pile, turns it upright and reads it. It knows nothing of the rules. */
export class CardReader {
  deck: LearnedDeck | null = null;

  constructor(private readonly networks: Networks) {}

  /** Reads the pile in the middle of `zone`, trying up to `tries` outlines. An `earlier` picture of it helps. */
  async read(picture: Picture, zone: Quad, tries = 2, earlier?: Excerpt): Promise<Reading> {
    const patch = zoneWithChange(picture, zone, LOCATOR_SIDE, earlier);
    const maps = locatorMaps((await this.networks.locator.run(patch))[0]);
    const view = perspectiveOf(zone);
    const toPicture = (cell: Point): Point => project(view, times(cell, 1 / CELLS));

    const cardCells = maps.topCard.filter((chance) => chance > 0.4).length;
    const outlines = cardCells < SMALLEST_CARD ? [] : outlinesIn(maps).slice(0, tries);
    let best: { seen: Omit<Seen, 'hand'>; quad: Quad; merit: number } | undefined;
    for (const { quad, fit } of outlines) {
      if (best && (best.seen.framing > WELL_FRAMED || fit < best.merit)) break;
      const seen = await this.readOutline(picture, mapQuad(quad, toPicture));
      if (!best || seen.framing * fit > best.merit)
        best = { seen, quad, merit: seen.framing * fit };
    }
    if (best && best.seen.framing < FRAMED && tries > 1 && looksSquare(best.quad)) {
      const [a, b, c, d] = best.quad;
      const seen = await this.readOutline(picture, mapQuad([b, c, d, a], toPicture));
      if (seen.framing > WELL_FRAMED) best.seen = seen;
    }
    const hand = handOn(best?.quad ?? MIDDLE, maps.hand, toPicture);
    if (best) return conclude({ ...best.seen, hand });
    const bare = cardCells < SMALLEST_CARD && hand.cover < 0.3;
    return nothingRead(
      bare ? 'empty' : 'unsure',
      bare ? 1 - Math.max(...maps.topCard) / 2 : 0,
      hand,
    );
  }

  protected async readOutline(picture: Picture, outline: Quad): Promise<Omit<Seen, 'hand'>> {
    const look = cardEnds(picture, outline);
    await this.deck?.study(async (taught) => (await this.examine(taught)).features);
    const { answer, features } = await this.examine(look);
    const perEnd = answer.length / 2;
    const sharpness = this.networks.reader.metadata.sharpness ?? 0.5;
    const both = Array.from(
      { length: perEnd },
      (_, i) => (answer[i] + answer[perEnd + i]) * sharpness,
    );
    const evidence = {
      kinds: both.slice(0, KINDS),
      suits: both.slice(KINDS, KINDS + SUITS.length),
    };
    return {
      outline,
      // One buried end is enough to show that this is not the top card.
      framing: sigmoid(Math.min(answer[perEnd - 1], answer[2 * perEnd - 1])),
      evidence: this.deck?.weigh(evidence, features) ?? evidence,
      look,
    };
  }

  private async examine(look: Float32Array): Promise<Record<'answer' | 'features', Float32Array>> {
    const patch = { ...END, values: look };
    const [answer, ends] = await this.networks.reader.run(patch, ['answer', 'features']);
    const half = ends.length / 2;
    return { answer, features: ends.subarray(0, half).map((value, i) => value + ends[half + i]) };
  }
}
