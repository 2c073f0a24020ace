import { allOf } from '../log/phrases';
import type { Advice, TableView } from '../pipeline/table-view';
import type { Damage } from './video-file';

const FEWEST_FRAMES_A_SECOND = 8;
/** A fault is worth a mention when it spoils this share of the frames. */
const OFTEN = 0.3;

const WORDS: Partial<Record<Advice['kind'], string>> = {
  closer: 'shows the cards very small',
  'too-dark': 'is very dark',
  flicker: 'has flickering light',
  shaking: 'is very shaky',
  glare: 'has glare on a pile',
  'unsure-deck': 'shows cards that are hard to read',
  'other-deck': 'shows cards that look like the other deck',
};

/** Notices what makes a video hard to referee, so that poor calls come with their cause. */
export class VideoFaults {
  damage?: Damage;
  private readonly advised = new Map<Advice['kind'], number>();
  private frames = 0;
  private lastT = 0;

  note(t: number, { advice }: Pick<TableView, 'advice'>): void {
    this.frames++;
    this.lastT = t;
    for (const kind of new Set(advice.map(({ kind }) => kind)))
      this.advised.set(kind, (this.advised.get(kind) ?? 0) + 1);
  }

  /** To follow the file's name, as in "is very dark and has glare on a pile". Empty if all is well. */
  words(): string {
    const often = [...this.advised].flatMap(([kind, frames]) =>
      frames > OFTEN * this.frames ? kind : [],
    );
    // In the dark, the other faults can't be judged.
    const kinds = often.includes('too-dark') ? (['too-dark'] as const) : often;
    const faults = kinds.flatMap((kind) => WORDS[kind] ?? []);
    const rate = (1000 * (this.frames - 1)) / this.lastT;
    if (rate < FEWEST_FRAMES_A_SECOND) faults.push(`has only ${+rate.toFixed(1)} frames a second`);
    if (this.damage) faults.push(this.damage.cutShort ? 'is cut short' : 'is damaged in places');
    return allOf(faults);
  }
}
