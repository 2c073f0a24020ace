import type { Card } from '../decks/deck';
import type { Look } from '../tracking/evidence';
import { qualityOf } from '../tracking/sighting';
import { likeliest } from '../vision/chances';
import { ANSWER } from './tuning';

/** A stretch in which a pile plainly showed one thing: a card, `back` or `bare`. */
export interface Showing {
  what: Card;
  from: number;
}

const KEPT = 6;

/** What one pile has plainly shown, with no guesswork: an answer is made slowly, to be seen. */
export class ShownCards {
  /** The latest last. */
  showings: Showing[] = [];
  private latest: Showing | null = null;

  constructor(private readonly deck: readonly Card[]) {}

  /** Returns whether the pile has come to show something else. */
  see(look: Look | null, t: number): boolean {
    if (!look) return false;
    const what = this.plainly(look);
    if (what !== this.latest?.what) this.latest = what === null ? null : { what, from: t };
    const { latest } = this;
    if (!latest || t - latest.from < ANSWER.shownMs || what === this.showings.at(-1)?.what)
      return false;
    this.showings = [...this.showings, latest].slice(-KEPT);
    return true;
  }

  /** What showed between the card that is on top and the last time that it was. */
  get meanwhile(): Showing[] {
    const earlier = this.showings.slice(0, -1);
    const last = earlier.findLastIndex(({ what }) => what === this.showings.at(-1)?.what);
    const isCard = last >= 0 && this.deck.includes(earlier[last].what);
    return isCard ? earlier.slice(last + 1) : [];
  }

  private plainly({ shows, top, cover }: Look): Card | null {
    if (shows === 'back' || shows === 'bare') return shows;
    if (shows !== 'face' || !top || cover > ANSWER.cover || qualityOf(top) < ANSWER.quality)
      return null;
    return this.deck[
      top.values.reduce((card, chances) => card * chances.length + likeliest(chances), 0)
    ];
  }
}
