import * as z from 'zod/mini';
import { mergedLearner, newLearner, withLessonDone, withSlip } from '../../coach/progress';
import type { Learner } from '../../coach/progress';
import { isSame } from '../../matches/same';
import { erased } from '../../players/changes';
import { idOf, idsOf, ownerOf, playerKey, playerWith, seatFor } from '../../players/players';
import type { Players } from '../../players/players';
import { Store } from '../store';
import { onWrittenElsewhere } from './other-tabs';
import { askToPersist } from './persistence';
import { playerStore } from './player-store';
import { SavedJson, type SavingTrouble } from './saved-json';

export const PROGRESS_KEY = 'speed-referee.progress';
/** Who is learning in this tab. It outlasts a reload, whoever is chosen in another. */
const LEARNER_KEY = 'speed-referee.learner';
const VERSION = 1;

/** Lessons, mistakes and fields that a later version added are kept. */
const schema = z.looseObject({
  version: z.literal(VERSION),
  /** The id of whoever learned last, with whom a new tab starts. It was once their name. */
  current: z.string(),
  learners: z.array(
    z.looseObject({
      name: z.string(),
      player: z.optional(z.string()),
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
  trouble: SavingTrouble;
}

/** Throws when it is damaged or from a newer version. */
export const parseProgress = (json: unknown): Saved => schema.parse(json);

/** All that a player has done, under any of their ids. An empty id is the learner with no name. */
function learnerWith({ learners }: Saved, players: Players, id: string): Learner {
  const player = playerWith(players, id);
  const ids = player ? idsOf(players, player.id) : [''];
  const all = learners.filter((learner) => ids.includes(idOf(learner)));
  return { ...all.reduce(mergedLearner, newLearner('')), ...seatFor(player) };
}

export const currentLearner = (saved: Saved, players: Players): Learner =>
  learnerWith(saved, players, playerKey(saved.current));

/** The records with this one added to any under the same id. */
function withRecord(learners: Learner[], record: Learner): Learner[] {
  const place = learners.findIndex((learner) => idOf(learner) === idOf(record));
  return place < 0
    ? [...learners, record]
    : learners.with(place, mergedLearner(learners[place], record));
}

/** Every learner's progress. Where the browser keeps nothing, it lasts until the page is closed. */
export class ProgressStore {
  readonly state = new Store<Progress>({
    version: VERSION,
    current: '',
    learners: [],
    trouble: null,
  });
  private readonly saved: SavedJson<Saved>;

  constructor(
    storage: () => Storage,
    private readonly tabStorage: () => Storage = () => window.sessionStorage,
    private readonly players = playerStore,
  ) {
    this.saved = new SavedJson<Saved>(storage, PROGRESS_KEY, VERSION, schema);
    const stored = this.reload();
    if (stored) players.carryOver('progress', stored.learners);
    this.seat(this.ownLearner() ?? stored?.current ?? '');
  }

  get learner(): Learner {
    return currentLearner(this.state.get(), this.players.get());
  }

  /** Takes in what other tabs have stored. This tab's learner stays. */
  reload(): Saved | undefined {
    const stored = this.saved.read();
    this.state.update({
      ...stored,
      current: this.state.get().current,
      trouble: this.saved.trouble,
    });
    return stored;
  }

  /** An empty id is the learner with no name. */
  choose(player: string): void {
    this.change(() => ({ current: player }));
  }

  /** This tab's learner says that what was done with no name is theirs. */
  claim(): void {
    this.change(({ learners }) => {
      const { name, player } = this.learner;
      const theirs = learners.map((one) => (idOf(one) || !player ? one : { ...one, name, player }));
      return { learners: theirs.reduce(withRecord, []) };
    });
  }

  slip(kind: string): void {
    this.changeLearner((learner) => withSlip(learner, kind, Date.now()));
  }

  finish(lesson: string, clean: boolean): void {
    this.changeLearner((learner) => withLessonDone(learner, lesson, clean, Date.now()));
    void askToPersist();
  }

  /** Takes a deleted player off the list for good, with their progress. One put back stays. */
  erase(player: string): void {
    this.players.reload();
    if (!ownerOf(this.players.get(), player)?.deletedAt) return;
    const ids = idsOf(this.players.get(), player);
    this.change(({ learners }) => ({
      learners: learners.filter((one) => !ids.includes(idOf(one))),
    }));
    this.players.change((players) => erased(players, player));
  }

  /** Erases the players deleted by then. */
  async purge(deletedBy: number): Promise<void> {
    for (const { id, deletedAt } of this.players.get())
      if (deletedAt && deletedAt <= deletedBy) this.erase(id);
  }

  /** Null when nobody has begun. The bin is left out. */
  forBackup(): Saved | null {
    const { trouble, ...saved } = this.state.get();
    const learners = saved.learners.filter(
      (one) => !ownerOf(this.players.get(), idOf(one))?.deletedAt,
    );
    return learners.length > 0 ? { ...saved, learners } : null;
  }

  /** Adds a backup's stars and mistakes to those of the same learners here. */
  restore(theirs: Saved): 'added' | 'known' | 'unkept' {
    this.reload();
    const before = this.state.get().learners;
    this.players.meet(theirs.learners);
    this.change(({ learners, current }) => ({
      current: current || learners.length > 0 ? current : theirs.current,
      learners: theirs.learners.reduce(withRecord, learners),
    }));
    return this.saved.outcome(!isSame(this.state.get().learners, before));
  }

  /** It goes under the player's own id alone, so that a merge can be undone. */
  private changeLearner(change: (learner: Learner) => Learner): void {
    this.change(({ learners }) => {
      const { name, player } = this.learner;
      const own = learners.find((learner) => idOf(learner) === (player ?? ''));
      const record = change(own ?? { ...newLearner(name), player });
      return { learners: [...learners.filter((learner) => learner !== own), record] };
    });
  }

  private change(change: (saved: Saved) => Partial<Saved>): void {
    // Another tab may have written since.
    this.players.reload();
    this.reload();
    this.state.update(change(this.state.get()));
    const { trouble, ...saved } = this.state.get();
    this.seat(saved.current);
    this.saved.write(saved);
    this.state.update({ trouble: this.saved.trouble });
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
}

export const progress = new ProgressStore(() => window.localStorage);
onWrittenElsewhere(PROGRESS_KEY, () => progress.reload());
