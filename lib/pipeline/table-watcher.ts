import type { Card } from '../games/cards';
import { findDeal, nearest, type Place } from '../tracking/layout';
import type { Observation } from '../tracking/observations';
import type { CardReader } from '../vision/card-reader';
import { median } from '../vision/chances';
import { distance, type Point } from '../vision/geometry';
import type { MotionField } from '../vision/motion';
import type { Networks } from '../vision/networks';
import type { Picture } from '../vision/picture';
import { findStacks, type FoundStack } from '../vision/stack-finder';
import { Adviser } from './advice';
import { DealtTable } from './dealt-table';
import type { StackView, TableView } from './table-view';
import { Watcher } from './watcher';

export type { TableView };

const SURVEY_GAP_MS = 400;
const DRAW_PILE_SEARCH_MS = 2500;
const NO_DEAL_MS = 8000;
const BLOCKED_MS = 2500;

/** Follows a table through its frames, and says what changed on it. */
export class TableWatcher extends Watcher<Card, DealtTable> {
  private survey = { t: -Infinity, colours: new Float32Array(), found: [] as FoundStack[] };
  private handles: Point[] | null = null;
  private placedByHand = false;
  private searchingSince: number | null = null;
  private landings = 0;

  constructor(
    private readonly networks: Networks,
    private readonly reader: CardReader,
  ) {
    super();
  }

  view(): TableView {
    const { table } = this;
    const searchedLong = !table && (this.now ?? 0) - (this.searchingSince ?? Infinity) > NO_DEAL_MS;
    const covered = table?.piles.some(
      ({ hiddenSince }) => (this.now ?? 0) - (hiddenSince ?? Infinity) > 600,
    );
    return {
      state: !table ? 'searching' : this.lost ? 'blind' : covered ? 'covered' : 'watching',
      stacks: this.stacks(),
      seats: table?.seats() ?? [],
      advice: [...this.adviser.advice, ...(searchedLong ? [{ kind: 'no-deal' as const }] : [])],
    };
  }

  /** Puts the side, centre, centre and side stacks where the player dragged them. */
  place(stacks: Point[]): void {
    if (stacks.length !== 4) throw new RangeError(`A deal has four stacks, not ${stacks.length}.`);
    this.handles = stacks;
  }

  /** Forgets the table and looks for a deal. */
  restart(): void {
    this.table = this.lost = this.searchingSince = this.handles = null;
    this.announced = this.placedByHand = false;
    this.adviser = new Adviser();
  }

  lookOf(landingId: number): Float32Array | null {
    return this.table?.piles.map(({ tracker }) => tracker.lookOf(landingId)).find(Boolean) ?? null;
  }

  protected stacks(): StackView[] {
    const unplaced = ({ centre, size }: Place, index: number): StackView => ({
      role: 'unplaced',
      index,
      centre,
      size,
      outline: null,
    });
    return this.table?.stacks() ?? this.survey.found.map(unplaced);
  }

  protected async follow(field: MotionField, frame: Picture, t: number): Promise<Observation[]> {
    if (this.handles) this.takeHandles(field, this.handles);
    const observations = this.isSurveyDue(t) ? await this.takeSurvey(field, frame, t) : [];
    const { table } = this;
    if (!table) {
      this.searchingSince ??= t;
      return observations;
    }
    if (!this.announced) {
      const faceUp = table.piles.some(
        ({ place }) => nearest(this.survey.found, place, 0.5)?.faceDown === false,
      );
      observations.unshift({ type: 'dealt', t, faceUp });
      this.announced = true;
    }
    const seen = await table.watch(this.reader, frame, t);
    const blocked = table.piles.every(
      ({ hiddenSince, bareSince }) => t - (hiddenSince ?? bareSince ?? t) > BLOCKED_MS,
    );
    if (table.isGathered(t)) return [...observations, ...this.gather(t)];
    if (blocked && table.started) return [...observations, ...this.lose(t, 'view-blocked')];
    if (this.lost) observations.push({ type: 'found', t });
    this.lost = null;
    return [...observations, ...seen, { type: 'watching', t, busy: table.busy }];
  }

  private isSurveyDue(t: number): boolean {
    const { table, survey } = this;
    const waited = t - survey.t;
    if (waited >= 0 && waited < SURVEY_GAP_MS) return false;
    if (!table || this.lost || table.differsFrom(survey.colours)) return true;
    // Until a card is turned the dealer may still be at work.
    if (!table.started && this.field!.coveredShare > 0.003) return true;
    if (table.busy) return false;
    const strayed = table.piles.some(
      ({ bareSince, hiddenSince }) => (bareSince ?? hiddenSince ?? -Infinity) > survey.t,
    );
    return strayed || (waited > DRAW_PILE_SEARCH_MS && table.lacksDrawPile && table.started);
  }

  private async takeSurvey(field: MotionField, frame: Picture, t: number): Promise<Observation[]> {
    const earlier = this.survey.found;
    const found = await findStacks(this.networks, frame);
    this.survey = { t, colours: field.colours.slice(), found };
    if (this.table?.isDealtAgain(found)) return this.gather(t);
    const deal = this.table?.started || this.placedByHand ? null : findDeal(found);
    if (deal?.every((stack) => nearest(earlier, stack, 0.12))) {
      const moved = this.stacks()
        .slice(0, 4)
        .some((stack) => !nearest(deal, stack, 0.4));
      if (!this.table || moved) this.table = new DealtTable(deal, field, () => ++this.landings);
    }
    return this.table?.register(found, this.reader, frame, t) ?? [];
  }

  private takeHandles(field: MotionField, handles: Point[]): void {
    const gap = median([1, 2, 3].map((i) => distance(handles[i], handles[i - 1])));
    const places = handles.map((centre): Place => {
      const guess = { centre, size: Math.max(40, gap / 1.2) };
      return { centre, size: nearest(this.survey.found, guess, 0.6)?.size ?? guess.size };
    });
    if (this.table?.started) this.table.moveTo(places);
    else this.table = new DealtTable(places, field, () => ++this.landings);
    this.handles = null;
    this.placedByHand = true;
  }

  private gather(t: number): Observation[] {
    this.restart();
    return [{ type: 'gathered', t }];
  }
}
