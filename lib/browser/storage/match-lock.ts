const MATCH = 'speed-referee.match.';
const TABLE = 'speed-referee.table.';
const CHANNEL = 'speed-referee.locks';
/** Long enough for a table that has just been left to store its last frames. */
const PATIENCE_MS = 1500;

export type Release = () => void;

export class MatchInPlay extends Error {
  constructor() {
    super('This match is being played in another tab. Change it there, or close that tab first.');
  }
}

/** A page served over plain HTTP has no locks. */
const locks = (): LockManager | undefined => globalThis.navigator?.locks;

function tellEveryTab(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Tells when a match may have been taken or let go. Returns the way to stop. */
export function onLocksChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  // A tab that is closed lets go without a word.
  addEventListener('focus', listener);
  return () => {
    channel.close();
    removeEventListener('focus', listener);
  };
}

function take(name: string, signal?: AbortSignal): Promise<Release> {
  return new Promise((granted, refused) => {
    const manager = locks();
    if (!manager) return granted(() => {});
    const hold = () =>
      new Promise<void>((release) => {
        granted(release);
        tellEveryTab();
      });
    manager.request(name, { signal }, hold).then(tellEveryTab, () => {
      // A browser that stores nothing refuses locks too, and then has nothing to guard.
      if (signal?.aborted) refused(new MatchInPlay());
      else granted(() => {});
    });
  });
}

function hold(name: string): Release {
  const taken = take(name);
  return () => void taken.then((release) => release());
}

/** Makes a new match this tab's alone, until it is released or the page dies. */
export const holdMatch = (id: string): Release => hold(MATCH + id);

/** As `holdMatch`, for a stored match. Rejects with `MatchInPlay` when another tab has it. */
export const takeMatch = (id: string): Promise<Release> =>
  take(MATCH + id, AbortSignal.timeout(PATIENCE_MS));

/** Does `work` while no table can write the match. Rejects as `takeMatch` does. */
export async function withMatch<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
  const release = await takeMatch(id);
  return work().finally(release);
}

async function held(kind: string): Promise<string[]> {
  const found = await locks()
    ?.query()
    .catch(() => null);
  const names = found?.held?.map(({ name = '' }) => name) ?? [];
  return names.filter((name) => name.startsWith(kind)).map((name) => name.slice(kind.length));
}

export const matchesInPlay = (): Promise<string[]> => held(MATCH);

const ownTables = new Set<string>();

/** Tells other tabs that a referee is at work here. */
export function holdTable(): Release {
  const table = `${Math.random()}`;
  ownTables.add(table);
  return hold(TABLE + table);
}

/** Whether another tab is refereeing a match. */
export const isPlayedElsewhere = async (): Promise<boolean> =>
  (await held(TABLE)).some((table) => !ownTables.has(table));
