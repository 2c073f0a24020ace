import type { Face, Look } from './evidence';
import { qualityOf, shiftOf, Sighting } from './sighting';
import { SIGHTING } from './tuning';

/** Groups each pile's looks into sightings. It errs towards too many, since a story can join two but not split one. */
export class Sightings {
  /** Those that further looks may still change, in the order in which they began. */
  open: Sighting[] = [];
  /** Each pile's latest sightings, open or not. */
  private recent: Sighting[][] = [];

  /** Returns the open sightings that the look has changed. */
  see(pile: number, t: number, look: Look | null): Sighting[] {
    if (!look) return [];
    const recent = (this.recent[pile] ??= []);
    const changed: Sighting[] = [];
    const bare = look.shows === 'bare' || look.shows === 'back';
    const face = !bare && look.top && qualityOf(look.top) > SIGHTING.faintest ? look.top : null;
    if (bare || face) {
      const top = this.sightingOf(pile, t, face, recent);
      top.add(t, face, look);
      changed.push(top);
      if (look.beneath && qualityOf(look.beneath) > SIGHTING.faintest && this.open.includes(top))
        changed.push(...this.seeBeneath(top, t, look.beneath, look));
    }
    for (const sighting of recent) {
      if (sighting.ended || t - sighting.until < SIGHTING.joinMs) continue;
      sighting.ended = true;
      changed.push(sighting);
    }
    this.recent[pile] = recent.filter(({ until }) => t - until < SIGHTING.openMs);
    return changed.filter((sighting) => this.open.includes(sighting));
  }

  /** The next look at each pile begins a new sighting. */
  breakOff(): void {
    this.recent = [];
  }

  private sightingOf(pile: number, t: number, face: Face | null, recent: Sighting[]): Sighting {
    const latest = recent.at(-1);
    const joined = recent.findLast((sighting) => {
      const isLive =
        sighting === latest
          ? t - sighting.until < SIGHTING.openMs
          : t - sighting.until < SIGHTING.joinMs;
      // A closed sighting has been weighed, so better looks at a doubtful card must begin another.
      const takesMore = this.open.includes(sighting) || isBeyondDoubt(sighting);
      if (!isLive || !takesMore || sighting.isBare !== !face) return false;
      if (!face || !sighting.pose) return true;
      const inPlace = shiftOf(sighting.pose, face.pose) < 2 * SIGHTING.still;
      return sighting.agreement(face) > (inPlace ? SIGHTING.agreeInPlace : SIGHTING.agree);
    });
    if (joined) return joined;
    const sighting = new Sighting(pile, !face, t);
    recent.push(sighting);
    this.open.push(sighting);
    return sighting;
  }

  private seeBeneath(top: Sighting, t: number, face: Face, look: Look): Sighting[] {
    const recent = this.recent[top.pile];
    let lower = recent.find(
      (sighting) => !sighting.isBare && sighting.agreement(face) > SIGHTING.agree,
    );
    if (lower === top || (lower && !this.open.includes(lower))) return [];
    if (!lower) {
      lower = new Sighting(top.pile, false, top.from - 1);
      recent.splice(recent.indexOf(top), 0, lower);
      this.open.splice(this.open.indexOf(top), 0, lower);
    }
    lower.add(t, face, look, true);
    return [lower];
  }
}

const isBeyondDoubt = (sighting: Sighting): boolean =>
  sighting.lying > 0.99 &&
  (sighting.isBare || (sighting.free && sighting.chanceOf(sighting.card) > 0.9));
