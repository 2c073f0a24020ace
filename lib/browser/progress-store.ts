import * as z from 'zod/mini';
import type { LessonId } from '../coach/lessons';
import type { Mistake } from '../coach/mistakes';
import { mergedLearner, newLearner, withLessonDone, withSlip } from '../coach/progress';
import type { Learner } from '../coach/progress';
import { playerKey } from '../matches/match';
import { isSame } from '../matches/same';
import { onWrittenElsewhere } from './other-tabs';
import { askToPersist } from './persistence';
import { Store } from './store';

export const PROGRESS_KEY = 'speed-referee.progress';
/** Where progress that can't be read is put aside, so that starting afresh loses nothing. */
export const DAMAGED_PROGRESS_KEY = `${PROGRESS_KEY}.damaged`;
/** Who is learning in this tab. It outlasts a reload, whoever is chosen in another. */
const LEARNER_KEY = 'speed-referee.learner';
const VERSION = 1;

/** Lessons, mistakes and fields that a later version added are kept. */
const schema = z.looseObject({
  version: z.literal(VERSION),
  /** The name of whoever learned last, with whom a new tab starts. */
  current: z.string(),
  learners: z.array(
    z.looseObject({
      name: z.string(),
      lessons: z.record(
        z.string(),
        z.looseObject({ doneAt: z.number(), cleanAt: z.nullable(z.number()) }),
      ),
      slips: z.array(z.looseObject({ kind: z.string(), at: z.number() })),
    }),
  ),
});

interface Saved {
  version: typeof VERSION;
  current: string;
  learners: Learner[];
}

export interface Progress extends Saved {
  /** Why progress is not being kept, or had to start afresh. */
  trouble: 'no-storage' | 'newer' | 'damaged' | null;
}

/** Throws when it is damaged or from a newer version. */
export const parseProgress = (json: unknown): Saved => schema.parse(json);

const isNamed = (name: string) => (learner: Learner) => playerKey(learner.name) === playerKey(name);

export const currentLearner = ({ learners, current }: Saved): Learner =>
  learners.find(isNamed(current)) ?? newLearner(current);

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Every learner's progress. Where the browser keeps nothing, it lasts until the page is closed. */
export class ProgressStore {
  readonly state = new Store<Progress>({
    version: VERSION,
    current: '',
    learners: [],
    trouble: null,
  });

  constructor(
    private readonly storage: () => Storage,
    private readonly tabStorage: () => Storage = () => window.sessionStorage,
  ) {
    const lastChosen = this.load()?.current ?? '';
    this.seat(this.ownLearner() ?? lastChosen);
  }

  /** Takes in what other tabs have stored. This tab's learner stays. */
  reload(): void {
    if (this.state.get().trouble !== 'no-storage') this.load();
  }

  /** A first name goes to the learner who had none, with all that they have done. */
  choose(typed: string): void {
    const name = typed.trim();
    this.change(({ learners, current }) => {
      const known = learners.find(isNamed(name));
      if (known) return { current: known.name };
      const nameless = current === '' ? learners.find(isNamed('')) : undefined;
      const others = learners.filter((learner) => learner !== nameless);
      return { current: name, learners: [...others, { ...newLearner(name), ...nameless, name }] };
    });
  }

  slip(kind: Mistake): void {
    this.changeLearner((learner) => withSlip(learner, kind, Date.now()));
  }

  finish(lesson: LessonId, clean: boolean): void {
    this.changeLearner((learner) => withLessonDone(learner, lesson, clean, Date.now()));
    void askToPersist();
  }

  /** Null when nobody has begun. */
  forBackup(): Saved | null {
    const { trouble, ...saved } = this.state.get();
    return saved.learners.length > 0 ? saved : null;
  }

  /** Adds a backup's stars and mistakes to those of the same learners here. */
  restore(theirs: Saved): 'added' | 'known' | 'unkept' {
    this.reload();
    const before = this.state.get().learners;
    this.change(({ learners, current }) => ({
      current: learners.length > 0 ? current : theirs.current,
      learners: theirs.learners.reduce((all, their) => {
        const place = all.findIndex(isNamed(their.name));
        return place < 0 ? [...all, their] : all.with(place, mergedLearner(all[place], their));
      }, learners),
    }));
    const { learners, trouble } = this.state.get();
    if (trouble === 'newer' || trouble === 'no-storage') return 'unkept';
    return isSame(learners, before) ? 'known' : 'added';
  }

  private changeLearner(change: (learner: Learner) => Learner): void {
    this.change((saved) => {
      const others = saved.learners.filter((learner) => !isNamed(saved.current)(learner));
      return { learners: [...others, change(currentLearner(saved))] };
    });
  }

  private change(change: (saved: Saved) => Partial<Saved>): void {
    // Another tab may have written since.
    this.reload();
    this.state.update(change(this.state.get()));
    const { trouble, ...saved } = this.state.get();
    this.seat(saved.current);
    if (trouble === 'newer') return;
    try {
      this.storage().setItem(PROGRESS_KEY, JSON.stringify(saved));
      if (trouble === 'no-storage') this.state.update({ trouble: null });
    } catch {
      this.state.update({ trouble: 'no-storage' });
    }
  }

  private ownLearner(): string | null {
    try {
      return this.tabStorage().getItem(LEARNER_KEY);
    } catch {
      return null;
    }
  }

  private seat(current: string): void {
    this.state.update({ current });
    try {
      this.tabStorage().setItem(LEARNER_KEY, current);
    } catch {
      // The tab then has its learner until it is reloaded.
    }
  }

  private load(): Saved | undefined {
    try {
      const text = this.storage().getItem(PROGRESS_KEY);
      if (text === null) return;
      const stored = parsed(text);
      const { data } = schema.safeParse(stored);
      if (data) {
        this.state.update({ ...data, current: this.state.get().current });
        return data;
      }
      const newer = z.object({ version: z.number().check(z.gt(VERSION)) }).safeParse(stored);
      if (!newer.success) this.storage().setItem(DAMAGED_PROGRESS_KEY, text);
      this.state.update({ trouble: newer.success ? 'newer' : 'damaged' });
    } catch {
      this.state.update({ trouble: 'no-storage' });
    }
  }
}

export const progress = new ProgressStore(() => window.localStorage);
onWrittenElsewhere(PROGRESS_KEY, () => progress.reload());
