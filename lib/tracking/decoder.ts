import type { Customs } from '../games/customs';
import type { Odds, Tally, Way } from '../games/odds';
import { Arms } from './arms';
import { pruned } from './beam';
import type { Seen } from './evidence';
import { Explanations, type Setting } from './explanations';
import { Fitting } from './fitting';
import type { Seating } from './seating';
import type { Sighting } from './sighting';
import { Sightings } from './sightings';
import { Slaps } from './slaps';
import { deedsSince, type Deed, type Story } from './story';
import { BEAM, SIGHTING } from './tuning';

/** The likeliest stories of one game: a beam search over its sightings, of which the latest may still change. */
export class Decoder implements Setting {
  readonly fitting: Fitting;
  readonly slaps: Slaps;
  paceMs = 1000;
  isSentBack: Setting['isSentBack'] = () => false;
  private readonly sightings = new Sightings();
  private readonly arms: Arms;
  /** The stories before each open sighting, and then after them all, as far as they still hold. */
  private beams: Story[][];
  private closed: Sighting[] = [];
  private readonly gaps: { from: number; until: number }[] = [];

  constructor(
    readonly odds: Odds,
    readonly customs: Customs,
    seating: Seating,
    stories: Story[],
  ) {
    this.fitting = new Fitting(odds);
    this.arms = new Arms(seating);
    this.slaps = new Slaps(this.arms);
    this.beams = [pruned(stories, 0)];
  }

  /** The likeliest first, with weights that sum to one. It is a new array whenever they have changed. */
  get stories(): Story[] {
    return this.after(this.sightings.open.length);
  }

  see({ t, piles }: Seen<'watching'>): void {
    const { sightings, arms } = this;
    const before = [...sightings.open];
    const changed = new Set<Sighting>();
    piles.forEach((evidence, pile) => {
      arms.note(pile, t, evidence);
      if (this.customs.slap) this.slaps.see(pile, t, evidence);
      for (const sighting of sightings.see(pile, t, evidence.look)) changed.add(sighting);
    });
    for (const sighting of sightings.open) if (arms.credit(sighting, t)) changed.add(sighting);
    this.rethink(
      (sighting, i) => sighting !== before[i] || (changed.has(sighting) && sighting.isNews()),
    );
    for (const { kind, sighting } of deedsSince(this.stories[0], t - SIGHTING.openMs)) {
      if (sighting && arms.learn(sighting, kind)) this.rethink((open) => open === sighting);
    }

    const due = sightings.open.findIndex(({ from }) => t - from < SIGHTING.openMs);
    const count = due < 0 ? sightings.open.length : due;
    if (count === 0) return;
    this.after(count);
    this.beams.splice(0, count);
    this.closed = [...this.closed, ...sightings.open.splice(0, count)].slice(-30);
  }

  /** The sightings that may be of this deed's card, from the one that it began with. */
  sightingsOf({ pile, card, t, sighting: first }: Deed): Sighting[] {
    const { judged } = this.odds;
    return [...this.closed, ...this.sightings.open].filter(
      (sighting) =>
        sighting === first ||
        (sighting.pile === pile &&
          sighting.from > t &&
          !sighting.isBare &&
          judged(sighting.card) === judged(card) &&
          sighting.from - t < BEAM.mergeMs),
    );
  }

  /** The table was out of sight for this time. */
  noteGap(from: number, until: number): void {
    const last = this.gaps.at(-1);
    if (last?.from === from) last.until = until;
    else {
      this.gaps.push({ from, until });
      this.sightings.breakOff();
    }
  }

  readonly blindMs = (from: number, until: number): number =>
    this.gaps.reduce(
      (sum, gap) => sum + Math.max(0, Math.min(until, gap.until) - Math.max(from, gap.from)),
      0,
    );

  slapped(seat: number, from: number, until: number): boolean {
    return this.slaps.between(from, until).some(({ seats }) => seats[seat] > 0.5);
  }

  /** Weighs the stories by something other than a card, such as a stack that has gone. */
  weigh(ways: (tally: Tally, story: Story) => Way[]): void {
    const stories = this.beams[0].flatMap((story) =>
      ways(story.tally, story).map(([tally, chance]) => ({
        ...story,
        tally,
        weight: story.weight * chance,
      })),
    );
    this.beams = [pruned(stories, this.closed.at(-1)?.from ?? 0)];
  }

  /** Goes on from these stories alone, as when the players have corrected the game. */
  restart(stories: Story[]): void {
    this.sightings.open = [];
    this.sightings.breakOff();
    this.beams = [pruned(stories, -Infinity)];
  }

  /** Drops the stories from the first open sighting that has changed. */
  private rethink(hasChanged: (sighting: Sighting, i: number) => boolean): void {
    const first = this.sightings.open.findIndex(hasChanged);
    if (first >= 0) this.beams.length = Math.min(this.beams.length, first + 1);
  }

  private after(count: number): Story[] {
    const { open } = this.sightings;
    for (let i = this.beams.length - 1; i < count; i++) {
      const sighting = open[i];
      const earlier = [...this.closed, ...open.slice(0, i)].filter(
        ({ pile, until, isBare }) =>
          pile === sighting.pile && !isBare && sighting.from - until < SIGHTING.openMs,
      );
      const explanations = new Explanations(this, sighting, earlier, BEAM.least);
      for (const story of this.beams[i]) explanations.explain(story);
      const { stories, floor } = explanations;
      this.beams.push(
        pruned(
          stories.filter(({ weight }) => weight > floor),
          sighting.from,
        ),
      );
    }
    return this.beams[count];
  }
}
