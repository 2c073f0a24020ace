import type { Arms } from './arms';
import type { PileEvidence } from './evidence';
import { SIGHTING, SLAP } from './tuning';

/** A hand came down over a pile. */
export interface Slap {
  t: number;
  pile: number;
  /** The chance that it was each seat's. */
  seats: number[];
}

/** Notes each time that a hand hides a pile. Whether that won the game, or laid a card, is for the stories to say. */
export class Slaps {
  private readonly all: Slap[] = [];
  /** By pile: when it was hidden, and whether that has been noted. Null while it shows. */
  private readonly hidden: ({ t: number; noted: boolean } | null)[] = [];

  constructor(private readonly arms: Arms) {}

  see(pile: number, t: number, { look }: PileEvidence): void {
    const hidden = this.hidden[pile];
    if (look && look.cover >= SLAP.cover) this.hidden[pile] ??= { t, noted: false };
    const shows = !!look && look.cover < SLAP.lifted;
    if (shows) this.hidden[pile] = null;
    if (!hidden || hidden.noted || (!shows && t - hidden.t < SIGHTING.firstMs)) return;
    hidden.noted = true;
    if (t - hidden.t >= SLAP.leastMs)
      this.all.push({ t: hidden.t, pile, seats: this.arms.hiderOf(pile, hidden.t) });
  }

  between(from: number, until: number): Slap[] {
    return this.all.filter(({ t }) => t > from && t < until).sort((a, b) => a.t - b.t);
  }
}
