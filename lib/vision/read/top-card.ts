import type { Card } from '../../decks/deck';
import { handOn } from '../detect/hand-on-card';
import { CELLS, locatorMaps, outlinesIn, type Outline } from '../detect/outlines';
import { zoneWithChange, type Excerpt } from '../image/change';
import { distance, mapQuad, perspectiveOf, project, square, times } from '../image/geometry';
import type { Point, Quad } from '../image/geometry';
import type { Picture } from '../image/picture';
import type { Networks } from '../runtime/networks';
import type { MirrorTrial } from './mirror-trial';
import { conclude, FRAMED, type Evidence, type Identity, type Reading, type Seen } from './reading';

const LOCATOR_SIDE = 128;
/** The locator is best at a view this many card lengths wide. */
export const ZONE_IN_CARDS = 1.85;
/** With fewer cells of top card than this, there is none. */
const SMALLEST_CARD = 14;
export const WELL_FRAMED = 0.8;
const MIDDLE = square({ x: CELLS / 2, y: CELLS / 2 }, CELLS / 2);

/** At a steep slant a card's shape no longer says which way up it is. */
function looksSquare([a, b, c, d]: Quad): boolean {
  return distance(a, b) + distance(c, d) > 0.85 * (distance(b, c) + distance(d, a));
}

const worth = ({ framing, fit = 1 }: Pick<Seen, 'framing' | 'fit'>): number => framing * fit;

/** A square view of a pile: its width in card lengths, and how far it is turned. */
export type View = [width: number, turn: number];

/** Finds the top card of a pile of either game's deck, and has it read. It knows nothing of the rules. */
export abstract class TopCardReader {
  /** Set for a camera, whose picture may be mirrored. */
  mirror: MirrorTrial | null = null;

  constructor(protected readonly networks: Networks) {}

  /** Names the card that the evidence of one view, or of several pooled, speaks for. */
  abstract readonly identify: (evidence: Evidence) => Identity;

  /** The chance that this is a face of the deck, and of each value of each thing that a card has. */
  abstract chancesOf(evidence: Evidence): { face: number; values: number[][] };

  /** How to look at a pile that lies still. Turning the view shows the locator the pile afresh. */
  readonly views: readonly View[] = [0, 0.7, 2.2].map((turn) => [ZONE_IN_CARDS, turn]);

  /** Evidence for no card over any other. */
  protected abstract readonly noEvidence: Evidence;

  /** What evidence is worth when a hand covers this share of the card. */
  protected readonly underHand?: (evidence: Evidence, cover: number) => Evidence;

  protected abstract readOutline(picture: Picture, outline: Quad): Promise<Omit<Seen, 'hand'>>;

  /** Reads what shows of a card that lies under the `upper` one. */
  protected readBeneath?(
    picture: Picture,
    outline: Quad,
    upper: Quad,
  ): Promise<Pick<Seen, 'framing' | 'evidence'>>;

  /** Whether a card still lies in its outline, which spares the locator. */
  async stillShows(picture: Picture, outline: Quad, card: Card): Promise<boolean> {
    const { evidence, framing } = await this.readOutline(picture, outline);
    return framing > WELL_FRAMED && this.identify(evidence).likely[0] === card;
  }

  /**
   * Reads the pile in the middle of `zone`, trying up to `tries` outlines. An `earlier` picture of
   * it helps. So does a `level` zone: a square of the table, `ZONE_IN_CARDS` card lengths wide.
   */
  read(
    picture: Picture,
    zone: Quad,
    tries = 2,
    earlier?: Excerpt,
    level = false,
  ): Promise<Reading> {
    const read = (view: Quad) => this.readZone(picture, view, tries, earlier, level);
    return this.mirror?.read(zone, read) ?? read(zone);
  }

  private async readZone(
    picture: Picture,
    zone: Quad,
    tries: number,
    earlier: Excerpt | undefined,
    level: boolean,
  ): Promise<Reading> {
    const patch = zoneWithChange(picture, zone, LOCATOR_SIDE, earlier);
    const maps = locatorMaps((await this.networks.locator.run(patch))[0]);
    const view = perspectiveOf(zone);
    const toPicture = (cell: Point): Point => project(view, times(cell, 1 / CELLS));

    const cardCells = maps.topCard.filter((chance) => chance > 0.4).length;
    const length = level ? CELLS / ZONE_IN_CARDS : undefined;
    const outlines = cardCells < SMALLEST_CARD ? [] : outlinesIn(maps, length).slice(0, tries);
    let best: (Outline & { seen: Omit<Seen, 'hand'> }) | undefined;
    for (const { quad, fit } of outlines) {
      const merit = best ? best.fit * worth(best.seen) : -1;
      if (best && (worth(best.seen) > WELL_FRAMED || fit < merit)) break;
      const seen = await this.readOutline(picture, mapQuad(quad, toPicture));
      if (fit * worth(seen) > merit) best = { seen, quad, fit };
    }
    if (best && best.seen.framing < FRAMED && tries > 1 && looksSquare(best.quad)) {
      const [a, b, c, d] = best.quad;
      const seen = await this.readOutline(picture, mapQuad([b, c, d, a], toPicture));
      if (seen.framing > WELL_FRAMED) best.seen = seen;
    }
    const hand = handOn(best?.quad ?? MIDDLE, maps.hand, toPicture);
    if (best) {
      const evidence = this.underHand?.(best.seen.evidence, hand.cover) ?? best.seen.evidence;
      const fit = best.seen.fit === undefined ? undefined : best.fit * best.seen.fit;
      const reading = conclude({ ...best.seen, evidence, hand, fit }, this.identify);
      if (!earlier || !this.readBeneath) return reading;
      const [second] = maps.beneath ? outlinesIn(maps.beneath, length) : [];
      if (!maps.beneath || !second) return { ...reading, beneath: null };
      const outline = mapQuad(second.quad, toPicture);
      const seen = await this.readBeneath(picture, outline, mapQuad(best.quad, toPicture));
      const marked = Math.max(...maps.beneath.topCard);
      return { ...reading, beneath: { ...seen, outline, marked } };
    }
    const bare = cardCells < SMALLEST_CARD && hand.cover < 0.3;
    const seen = { outline: null, framing: 0, evidence: this.noEvidence, hand, look: null };
    const blank = { ...conclude(seen, this.identify), likely: [] };
    return bare
      ? { ...blank, state: 'empty', confidence: 1 - Math.max(...maps.topCard) / 2 }
      : blank;
  }
}
