import type { Layout, Layouts } from '../games/layout';
import type { Scene } from '../table/scene';
import { Stacks } from '../table/stacks';
import { STACKS } from '../table/tuning';
import { bearingOf, centreOf, minus, nearest, square } from '../vision/image/geometry';
import type { Place, Point } from '../vision/image/geometry';
import type { Networks } from '../vision/runtime/networks';
import type { Picture } from '../vision/image/picture';
import { FRAMED, type Reading } from '../vision/read/reading';
import { findStacks, withFainterStacks } from '../vision/detect/stack-finder';
import { ZONE_IN_CARDS } from '../vision/read/top-card';
import type { DealtTable } from './dealt-table';
import { CHOICE, CLOCK, LOOK } from './tuning';
import type { PileReader } from './watched-pile';

/** Rivals beyond the best few are not worth a reading each. */
const AUDITIONED = 3;

/** One frame, with all that it takes to look at a place in it. */
export interface View {
  frame: Picture;
  scene: Scene;
  reader: PileReader;
  t: number;
}

function readAt({ frame, scene, reader }: View, place: Place): Promise<Reading> {
  const { centre, size } = scene.placeInPicture(place);
  return reader.read(frame, square(centre, size * ZONE_IN_CARDS));
}

/** Whether neither a card nor a hand lies at a place. */
export async function isBare(view: View, place: Place): Promise<boolean> {
  const { outline, framing, hand } = await readAt(view, place);
  const card =
    outline && framing >= FRAMED
      ? [{ ...place, centre: view.scene.onTable(centreOf(outline)) }]
      : [];
  return !nearest(card, place, STACKS.same) && hand.cover < STACKS.hidden;
}

/** Finds the stacks, doubts the layout that is being watched, and looks for a better one. */
export class Surveyor {
  readonly stacks = new Stacks();
  /** Cards left face up after a game are its remains, and no game to join. */
  mayJoin = true;
  /** The last table that was played on, while its place and its cards still say where to look. */
  private played: DealtTable | null = null;
  private rivals: Layout[] = [];
  private movedAt = -Infinity;
  private watchedSince: number | null = null;
  private surveyedAt = -Infinity;
  private surveys = 0;

  constructor(
    private readonly networks: Networks,
    private readonly layouts: Layouts,
  ) {}

  /** A table whose cards all show, and bear it out, or where nothing stirs, is surveyed seldom. */
  isDue(table: DealtTable | null, stirredAt: number, t: number): boolean {
    const showing = table?.piles.every(({ faceAt }) => t - faceAt < CHOICE.goneMs / 2);
    const calm = stirredAt < this.surveyedAt - CHOICE.goneMs && !this.stacks.unsettled;
    const settled = table && (calm || (showing && table.landings > 0));
    return Math.abs(t - this.surveyedAt) >= (settled ? CLOCK.surveyMs : CLOCK.searchMs);
  }

  /** Returns a layout that is better than the table's. */
  async survey(view: View, table: DealtTable | null): Promise<Layout | null> {
    const { frame, scene, t } = view;
    const isCarried = scene.carriedAt > this.surveyedAt;
    this.surveyedAt = t;
    this.watchedSince ??= t;
    let found = await findStacks(this.networks, frame);
    // Small cards on a busy pattern show only to a closer look, which is dear, so it comes in bursts.
    const lacksRow = !table && found.filter(({ faceDown }) => faceDown).length >= 3;
    if (lacksRow && this.surveys++ % 10 > 6)
      found = await withFainterStacks(this.networks, frame, found);
    this.stacks.update(found, scene, t);
    if (!table?.landings)
      await this.stacks.vet(async (place) => showsBack(await readAt(view, place)), t);

    if (isCarried && !this.stacks.outlast(scene.carriedAt)) table?.doubtPlaces();
    if (table && table.landings > 0) this.played = table;
    if (this.played && this.hasMoved(scene, this.played)) this.movedAt = t;
    const { played } = this;
    const recent =
      played && played.faceAt > this.movedAt && t - played.faceAt < CHOICE.newDealMs
        ? played.piles
        : [];
    const guesses = this.layouts
      .guesses({
        stacks: this.stacks.lying,
        whole: scene.whole,
        played: recent.map(({ place }) => place),
        watchedSince: Math.max(this.watchedSince, scene.unknownAt) + CHOICE.goneMs,
        t,
      })
      .filter(({ merit, opening }) => merit >= 0 && (this.mayJoin || opening !== 'midway'))
      .sort((a, b) => b.merit - a.merit);
    if (!table) return guesses.at(0) ?? null;

    const own = guesses.find((guess) => table.holds(guess));
    if (own) table.confirm(own);
    const rivals = guesses.filter((guess) => {
      // Before the first card is turned, nothing is lost by changing.
      const lead = table.started || guess.faceUp ? CHOICE.lead : 0;
      const toBeat = meritOf(table, own, guess, t) + lead;
      return (guess.opening ? guess.merit > toBeat : toBeat === -Infinity) && !table.holds(guess);
    });
    const isAside = ({ card }: Reading): boolean =>
      this.layouts.movesAside && recent.some(({ cards }) => cards.has(card ?? ''));
    // A card that is carried over a stack can make a pile of it for one survey.
    const isKnown = ({ piles }: Layout): boolean =>
      this.rivals.some((rival) => piles.every((pile) => nearest(rival.piles, pile, STACKS.same)));
    const lasting = table.inPlay && own ? rivals.filter(isKnown) : rivals;
    this.rivals = rivals;
    for (const rival of lasting.slice(0, AUDITIONED)) {
      if (!table.started && !rival.faceUp) return rival;
      const readings = [];
      for (const place of rival.piles) readings.push(await readAt(view, place));
      const isOpen = rival.faceUp && !!rival.opening;
      if (readings.every((reading) => lies(reading, isOpen) && !isAside(reading)))
        return inOrderOf(table, rival, readings);
    }
    return null;
  }

  /** Whether the camera has moved since a card last showed on this table. */
  hasMoved(scene: Scene, table: DealtTable): boolean {
    return scene.unknownAt > table.faceAt && !this.stacks.outlast(scene.unknownAt);
  }

  /** The layout whose stacks the players have dragged to these pixels. No other can unseat it. */
  async byHand(view: View, handles: Point[]): Promise<Layout> {
    const { scene } = view;
    const { lying } = this.stacks;
    const { piles, sides } = this.layouts.byHand(
      handles.map((handle) => {
        const anywhere = { ...scene.whole, centre: scene.onTable(handle) };
        return { ...anywhere, size: nearest(lying, anywhere, 1)?.size ?? anywhere.size / 6 };
      }),
    );
    let faceUp = false;
    for (const pile of piles)
      faceUp ||=
        nearest(lying, pile, STACKS.same)?.faceDown === false ||
        (await readAt(view, pile)).card !== null;
    const opening = faceUp ? 'midway' : this.layouts.movesAside ? 'bare' : 'dealt';
    return { piles, sides, faceUp, opening, merit: Infinity };
  }
}

const lies = ({ state, confidence, hand }: Reading, faceUp: boolean): boolean =>
  (state === 'card' || (state === 'back' && !faceUp)) &&
  confidence > LOOK.plain &&
  hand.cover < LOOK.free;

const showsBack = (reading: Reading): boolean => reading.state === 'back' && lies(reading, false);

/**
 * Centre piles are where cards land and stay, so a layout earns merit by them while it shows any.
 * That is no argument against a rival with one of the same piles, since a fan's cards change too.
 */
function meritOf(table: DealtTable, own: Layout | undefined, rival: Layout, t: number): number {
  const { layout, isDoubted } = table;
  const landings = table.sharedWith(rival) > 0 ? 0 : table.landings;
  const earned = isDoubted && !own ? CHOICE.doubted : layout.merit + CHOICE.landing * landings;
  const unshownMs = Math.max(
    ...table.piles.map((pile) => (pile.isUnderHand ? 0 : t - table.shownAt(pile))),
  );
  return unshownMs < CHOICE.goneMs ? earned : (own?.merit ?? -Infinity);
}

/** A camera that has been moved may see the row from its other side. It takes both top cards to prove a half turn. */
function inOrderOf(table: DealtTable, rival: Layout, readings: Reading[]): Layout {
  const known = (order: Reading[]): number =>
    order.filter(({ card }, pile) => card && table.piles[pile].cards.has(card)).length;
  const row = minus(rival.piles[rival.piles.length - 1].centre, rival.piles[0].centre);
  const alike = 1.5 * Math.cos(bearingOf(row) - bearingOf(table.along));
  if (!table.inPlay || known(readings.toReversed()) <= known(readings) + alike) return rival;
  return { ...rival, piles: rival.piles.toReversed(), sides: rival.sides.toReversed() };
}
