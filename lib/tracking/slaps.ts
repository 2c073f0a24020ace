import { softmax } from '../vision/chances';
import type { Arms } from './arms';
import type { PileEvidence } from './evidence';
import { SIGHTING, SLAP, TIMING } from './tuning';

/** A hand came down over a pile, and stayed until it lifted or for long enough. */
export interface Slap {
  t: number;
  until: number;
  pile: number;
  /** The chance that it was each seat's. */
  seats: number[];
}

/** Notes each time that a hand hides a pile. Whether that won the game, or laid a card, is for the stories to say. */
export class Slaps {
  private readonly all: Slap[] = [];
  /** By pile: since when it has been hidden and by whom. Null while it shows. */
  private readonly hidden: ({ t: number; seats?: number[]; noted?: true } | null)[] = [];

  constructor(private readonly arms: Arms) {}

  see(pile: number, t: number, { look }: PileEvidence): void {
    const hidden = this.hidden[pile];
    if (look && look.cover >= SLAP.cover) this.hidden[pile] ??= { t };
    const shows = !!look && look.cover < SLAP.lifted;
    if (shows) this.hidden[pile] = null;
    if (!hidden || hidden.noted) return;
    const ms = t - hidden.t;
    if (shows ? ms < SLAP.leastMs : ms < SIGHTING.firstMs) return;
    hidden.seats ??= this.slapperOf(hidden.t, t);
    if (!shows && ms < TIMING.slapMs) return;
    hidden.noted = true;
    this.all.push({ t: hidden.t, until: t, pile, seats: hidden.seats });
  }

  /** A slap is aimed at both piles, so the arms round both say whose it was. */
  private slapperOf(from: number, until: number): number[] {
    const views = this.hidden.map((_, pile) => this.arms.hiderOf(pile, from, until));
    return softmax(
      views[0].map((_, seat) => views.reduce((sum, view) => sum + Math.log(view[seat]), 0)),
    );
  }

  between(from: number, until: number): Slap[] {
    return this.all.filter(({ t }) => t > from && t < until).sort((a, b) => a.t - b.t);
  }
}
