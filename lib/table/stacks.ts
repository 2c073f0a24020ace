import type { Stack } from '../games/layout';
import { distance, nearest, type Place } from '../vision/image/geometry';
import type { FoundStack } from '../vision/detect/stack-finder';
import { coreOf, type Scene } from './scene';
import { STACKS, STEADY } from './tuning';

interface Track extends Stack {
  /** It was found in one place twice running, as a card in a hand seldom is. */
  lying: boolean;
  /** The surveys in a row that had a clear view of its place, and missed it. */
  missed: number;
  seenAt: number;
  /** When the reader last looked at it, and whether it saw a back. */
  vetted?: { t: number; isBack: boolean };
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

  /** The finder can take a pictorial back for a face, so the reader is shown one supposed face at a time. */
  async vet(isBack: (place: Place) => Promise<boolean>, t: number): Promise<void> {
    const at = ({ vetted }: Track): number => vetted?.t ?? -Infinity;
    const [track] = this.tracks
      .filter((track) => track.lying && (!track.faceDown || track.vetted?.isBack))
      .filter((track) => t - at(track) > STACKS.vettedMs / 2)
      .sort((a, b) => at(a) - at(b) || 0);
    if (!track) return;
    track.vetted = { t, isBack: await isBack(track) };
    if (track.vetted.isBack) [track.faceDown, track.turnedAt] = [true, null];
  }

  update(found: readonly FoundStack[], scene: Scene, t: number): void {
    const unclaimed = new Set(this.tracks);
    const seen = found.map(({ faceDown: looksDown, ...inPicture }): Track => {
      const place = scene.placeOnTable(inPicture);
      const track = nearest([...unclaimed], place, STACKS.same);
      const vetted = track?.vetted;
      const faceDown = looksDown || (!!vetted?.isBack && t - vetted.t < STACKS.vettedMs);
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
