import type { Card } from '../games/cards';
import { DealChoice, lacksItsRow } from '../tracking/deal-choice';
import { nearest, type Place } from '../tracking/layout';
import type { Observation } from '../tracking/observations';
import type { CardReader } from '../vision/card-reader';
import { median } from '../vision/chances';
import { distance, type Point } from '../vision/geometry';
import type { MotionField } from '../vision/motion';
import type { Networks } from '../vision/networks';
import type { Picture } from '../vision/picture';
import { withFainterStacks } from '../vision/stack-finder';
import { DealtTable } from './dealt-table';
import type { StackView, TableView } from './table-view';
import type { WatchedPile } from './watched-pile';
import { BLOCKED_MS, Watcher } from './watcher';

export type { TableView };

const SURVEY_GAP_MS = 400;
const DRAW_PILE_SEARCH_MS = 2500;
const NO_DEAL_MS = 8000;

/** Follows a table through its frames, and says what changed on it. */
export class TableWatcher extends Watcher<Card, DealtTable> {
  private handles: Point[] | null = null;
  private placedByHand = false;
  private choice = new DealChoice();

  constructor(
    networks: Networks,
    private readonly reader: CardReader,
  ) {
    super(networks, NO_DEAL_MS);
  }

  /** Puts the side, centre, centre and side stacks where the player dragged them. */
  place(stacks: Point[]): void {
    if (stacks.length !== 4) throw new RangeError(`A deal has four stacks, not ${stacks.length}.`);
    this.handles = stacks;
  }

  override restart(): void {
    super.restart();
    this.handles = null;
    this.placedByHand = false;
  }

  lookOf(landingId: number): Float32Array | null {
    return this.table?.piles.map(({ tracker }) => tracker.lookOf(landingId)).find(Boolean) ?? null;
  }

  protected stacks(): StackView[] {
    return this.table?.stacks() ?? this.unplacedStacks();
  }

  protected piles(): WatchedPile<Card>[] {
    return this.table?.piles ?? [];
  }

  protected seats(): Point[] {
    return this.table?.seats() ?? [];
  }

  protected async follow(field: MotionField, frame: Picture, t: number): Promise<Observation[]> {
    if (this.handles) this.takeHandles(field, this.handles);
    const observations = this.isSurveyDue(t) ? await this.takeSurvey(field, frame, t) : [];
    const { table } = this;
    if (!table) return observations;
    if (!this.announced) {
      const faceUp = table.piles.some(
        ({ place }) => nearest(this.survey.found, place, 0.5)?.faceDown === false,
      );
      observations.unshift({ type: 'dealt', t, faceUp });
      this.announced = true;
    }
    const seen = await table.watch(this.reader, frame, t);
    const blocked = table.piles.every(({ unseenSince }) => t - (unseenSince ?? t) > BLOCKED_MS);
    if (table.isGathered(t)) return [...observations, ...this.gather(t)];
    if (blocked && table.started) return [...observations, ...this.lose(t, 'view-blocked')];
    return [...observations, ...this.inSight(t, seen, table.busy)];
  }

  private isSurveyDue(t: number): boolean {
    const { table, survey } = this;
    const waited = t - survey.t;
    if (waited >= 0 && waited < SURVEY_GAP_MS) return false;
    if (!table || this.lost || table.differsFrom(survey.colours)) return true;
    // Until a card is turned the dealer may still be at work.
    if (
      !table.started &&
      (this.field!.coveredShare > 0.003 || (this.choice.contested && !this.placedByHand))
    )
      return true;
    if (table.busy) return false;
    const strayed = table.piles.some(({ unseenSince }) => (unseenSince ?? -Infinity) > survey.t);
    return strayed || (waited > DRAW_PILE_SEARCH_MS && table.lacksDrawPile && table.started);
  }

  private async takeSurvey(field: MotionField, frame: Picture, t: number): Promise<Observation[]> {
    const earlier = this.survey.found;
    let found = await this.findStacks(field, frame, t);
    if (!this.table && lacksItsRow(found, earlier))
      found = this.survey.found = await withFainterStacks(this.networks, frame, found);
    if (this.table?.isDealtAgain(found)) return this.gather(t);
    if (!this.table) this.choice = new DealChoice();
    else if (this.table.lacksSidePile) this.choice.discredit();
    const deal =
      this.table?.started || this.placedByHand ? null : this.choice.weigh(found, earlier, t);
    if (deal) this.table = new DealtTable(deal, field, this.nextId);
    return this.table?.register(found, this.reader, frame, t) ?? [];
  }

  private takeHandles(field: MotionField, handles: Point[]): void {
    const gap = median([1, 2, 3].map((i) => distance(handles[i], handles[i - 1])));
    const places = handles.map((centre): Place => {
      const guess = { centre, size: Math.max(40, gap / 1.2) };
      return { centre, size: nearest(this.survey.found, guess, 0.6)?.size ?? guess.size };
    });
    if (this.table?.started) this.table.moveTo(places);
    else this.table = new DealtTable(places, field, this.nextId);
    this.handles = null;
    this.placedByHand = true;
  }

  private gather(t: number): Observation[] {
    this.restart();
    return [{ type: 'gathered', t }];
  }
}
