import type { Stack } from '../games/layout';
import { distance, nearest } from '../vision/image/geometry';
import type { FoundStack } from '../vision/detect/stack-finder';
import { coreOf, type Scene } from './scene';
import { STACKS, STEADY } from './tuning';

interface Track extends Stack {
  /** It was found in one place twice running, as a card in a hand seldom is. */
  lying: boolean;
  /** The surveys in a row that had a clear view of its place, and missed it. */
  missed: number;
  seenAt: number;
}

/** The stacks that lie on the table, followed from one survey of the finder's to the next. */
export class Stacks {
  private tracks: Track[] = [];

  get lying(): Stack[] {
    return this.tracks.filter(({ lying }) => lying);
  }

  /** Whether another survey could change anything, though nothing has moved. */
  get unsettled(): boolean {
    return this.tracks.some(({ lying, missed }) => !lying || missed > 0);
  }

  /** Whether stacks have lain where they are since before this time, so that the camera can't have moved. */
  outlast(t: number): boolean {
    return (
      this.tracks.filter(({ since, seenAt }) => since < t - STEADY.lostMs && seenAt > t).length > 1
    );
  }

  update(found: readonly FoundStack[], scene: Scene, t: number): void {
    const unclaimed = new Set(this.tracks);
    const seen = found.map(({ faceDown, ...inPicture }): Track => {
      const place = scene.placeOnTable(inPicture);
      const track = nearest([...unclaimed], place, STACKS.same);
      if (!track)
        return { ...place, faceDown, since: t, turnedAt: null, lying: false, missed: 0, seenAt: t };
      unclaimed.delete(track);
      const lying = track.lying || distance(track.centre, place.centre) < STACKS.still * place.size;
      const turnedAt = faceDown ? null : track.faceDown && track.lying ? t : track.turnedAt;
      return { ...track, ...place, faceDown, turnedAt, lying, missed: 0, seenAt: t };
    });
    const kept = [...unclaimed].flatMap((track) => {
      const missed = track.missed + +(scene.shareOf('covered', coreOf(track)) < STACKS.hidden);
      return track.lying && missed < 2 ? { ...track, missed } : [];
    });
    this.tracks = [...seen, ...kept];
  }
}
