import type { Layout, Layouts } from '../games/layout';
import { Scene } from '../table/scene';
import type { Observation } from '../tracking/evidence';
import { bearingOf, plus, stepTowards, type Point } from '../vision/image/geometry';
import type { Networks } from '../vision/runtime/networks';
import type { Picture } from '../vision/image/picture';
import { adviceOn } from './advice';
import { DealtTable } from './dealt-table';
import { Sight } from './sight';
import { isBare, Surveyor, type View } from './surveyor';
import type { Advice, StackView, TableView } from './table-view';
import { CHOICE, CLOCK, SIGHT } from './tuning';
import { Uprights } from './uprights';
import type { PileReader } from './watched-pile';

/** Turns a game's frames into evidence. */
export class Watcher {
  readonly uprights = new Uprights();
  private readonly sight = new Sight();
  private surveyor: Surveyor;
  private scene: Scene | null = null;
  private table: DealtTable | null = null;
  /** A table is announced once a card bears it out. Until then this holds the latest evidence of it. */
  private unsaid: Observation[] | null = [];
  private advice: Advice[] = [];
  private now: number | null = null;
  private searchingSince: number | null = null;
  /** What the players have placed by hand, in pixels. It is taken up with the next frame. */
  private handles: Point[] | null = null;
  private seatHandles: Point[] | null = null;
  private seated = false;

  constructor(
    private readonly networks: Networks,
    public reader: PileReader,
    private readonly layouts: Layouts,
    private readonly seats: number,
  ) {
    this.surveyor = new Surveyor(networks, layouts);
  }

  /** Puts the stacks where the player dragged them. */
  place(stacks: Point[]): void {
    const { handles } = this.layouts;
    if (stacks.length !== handles)
      throw new RangeError(`This game has ${handles} stacks to place, not ${stacks.length}.`);
    this.handles = stacks;
  }

  /** Says where each player sits. Otherwise seat 0 is at the bottom, and the rest follow clockwise. */
  seat(places: Point[]): void {
    if (places.length !== this.seats)
      throw new RangeError(`There are ${this.seats} players to seat, not ${places.length}.`);
    [this.seatHandles, this.seated] = [places, false];
  }

  /** Forgets the table, though not the seats, and looks for a new one. */
  restart(): void {
    this.table = this.sight.lost = this.searchingSince = this.handles = null;
    this.unsaid = [];
    this.surveyor = new Surveyor(this.networks, this.layouts);
  }

  view(): TableView {
    const { table, unsaid } = this;
    const now = this.now ?? 0;
    const covered = table?.piles.some(({ seenAt }) => now - seenAt > SIGHT.gapMs);
    const searchedLong = unsaid && now - (this.searchingSince ?? now) > SIGHT.patienceMs;
    return {
      state: unsaid ? 'searching' : this.sight.lost ? 'blind' : covered ? 'covered' : 'watching',
      stacks: this.stackViews(),
      seats: this.seatHandles ?? this.seatViews(),
      advice: [...this.advice, ...(searchedLong ? [{ kind: 'no-deal' as const }] : [])],
    };
  }

  /** Takes the frames in order, one at a time. `t` is the capture time in milliseconds. */
  async watch(frame: Picture, t: number): Promise<Observation[]> {
    const { sight, table } = this;
    const before = this.now ?? t;
    if (this.now !== null && t >= before && t - before < CLOCK.frameMs) return [];
    this.now = t;
    const scene = (this.scene ??= new Scene(frame, t));
    scene.take(frame, t);
    this.advice = adviceOn(
      frame,
      scene,
      this.stackViews(),
      table?.piles.flatMap(({ doubts }) => doubts) ?? [],
    );

    const seen =
      t - before > SIGHT.gapMs && !this.unsaid ? sight.lose(before, 'frames-stopped') : [];
    if (scene.thumbnail.brightness < SIGHT.dark)
      return this.unsaid ? [] : [...seen, ...sight.lose(t, 'too-dark')];
    const frozen = table?.started && sight.frozen(scene, t);
    if (frozen) return [...seen, ...frozen];
    scene.update(t);
    seen.push(...sight.note(scene, table, t, t - before));
    this.searchingSince ??= t;
    const view = { frame, scene, reader: this.reader, t };
    seen.push(...(await this.survey(view)));
    return this.table ? [...seen, ...(await this.follow(this.table, view))] : seen;
  }

  private async survey(view: View): Promise<Observation[]> {
    const { surveyor, handles } = this;
    this.handles = null;
    if (handles) this.takeUp(await surveyor.byHand(view, handles), view);
    if (!surveyor.isDue(this.table, this.sight.stirredAt, view.t)) return [];
    const better = await surveyor.survey(view, this.table);
    if (better) return this.takeUp(better, view);
    if (!this.table || this.unsaid) return [];
    return this.table.register(surveyor.stacks.lying, (place) => isBare(view, place), view.t);
  }

  /** A new target beside the place of one that was moved aside is the same table to the referee. */
  private takeUp(layout: Layout, { scene, t }: View): Observation[] {
    const { table, unsaid, sight } = this;
    this.table = new DealtTable(layout, scene, this.uprights, t);
    if (this.layouts.movesAside && table?.isCleared && !sight.lost && !unsaid) return [];
    this.unsaid = [];
    if (unsaid || !table?.inPlay || !layout.faceUp) return [];
    // Piles in play that turn up elsewhere are no new deal, and have not been watched meanwhile.
    layout.opening = 'midway';
    return sight.lose(Math.min(t, ...table.piles.map(({ faceAt }) => faceAt)), 'camera-moved');
  }

  private async follow(
    table: DealtTable,
    { reader, frame, scene, t }: View,
  ): Promise<Observation[]> {
    const { sight, layouts } = this;
    const evidence = await table.watch(reader, frame, t);
    const seen = this.unsaid ? this.announce(table, this.unsaid, evidence, t) : [];
    if (this.unsaid) return [];
    if (this.seatHandles && !this.seated) {
      const bearings = this.seatHandles.map((seat) =>
        table.piles[0].bearingTo(scene.onTable(seat)),
      );
      seen.push({ type: 'seated', t, bearings });
      this.seated = true;
    }

    const facelessMs = table.started ? t - table.faceAt : 0;
    const expected = table.showsBacks || (layouts.movesAside && table.isCleared);
    if (facelessMs > SIGHT.gapMs && !expected && this.surveyor.hasMoved(scene, table))
      return [...seen, ...sight.lose(t, table.isUnderHand ? 'view-blocked' : 'camera-moved')];
    if (facelessMs > CHOICE.goneMs && !layouts.movesAside && table.isCleared) {
      this.restart();
      this.surveyor.mayJoin = false;
      return [...seen, { type: 'gathered', t }];
    }
    return [...seen, ...sight.check(table, layouts.movesAside, this.advice, t), ...evidence];
  }

  private announce(
    table: DealtTable,
    unsaid: Observation[],
    evidence: Observation[],
    t: number,
  ): Observation[] {
    const earlier = unsaid.filter((seen) => t - seen.t < CHOICE.goneMs);
    const opening = table.openingAt(t);
    this.unsaid = opening ? null : [...earlier, ...evidence];
    if (!opening) return [];
    [this.sight.lost, this.seated, this.surveyor.mayJoin] = [null, false, true];
    return [{ type: 'dealt', t: earlier.at(0)?.t ?? t, opening }, ...earlier];
  }

  private stackViews(): StackView[] {
    const { table, scene } = this;
    if (table && !this.unsaid) return table.stacks();
    const otherDeck = table?.piles.some((pile) => pile.otherDeck);
    return this.surveyor.stacks.lying.flatMap((stack, index) =>
      scene
        ? { role: 'unplaced', index, ...scene.placeInPicture(stack), outline: null, otherDeck }
        : [],
    );
  }

  private seatViews(): Point[] {
    const { scene, table, seats } = this;
    if (!scene || !table) return [];
    const { middle, along } = table;
    return Array.from({ length: seats }, (_, seat) => {
      const bearing = bearingOf(along) + Math.PI / 2 + (2 * Math.PI * seat) / seats;
      return scene.inPicture(plus(middle.centre, stepTowards(bearing, 2 * middle.size)));
    });
  }
}
