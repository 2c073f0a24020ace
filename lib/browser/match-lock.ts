const lockOf = (id: string): string => `speed-referee.match.${id}`;

const heldHere = new Set<string>();

/** Tells other tabs that the match is being played here, until the page dies or `until` settles. */
export function holdMatch(id: string, until: Promise<unknown>): void {
  heldHere.add(lockOf(id));
  navigator.locks?.request(lockOf(id), () => until).catch(() => {});
}

async function heldLocks(): Promise<string[]> {
  const locks = await navigator.locks?.query().catch(() => null);
  return locks?.held?.map(({ name = '' }) => name) ?? [];
}

export const isBeingPlayed = async (id: string): Promise<boolean> =>
  (await heldLocks()).includes(lockOf(id));

/** Whether another tab is refereeing a match. */
export const isPlayedElsewhere = async (): Promise<boolean> =>
  (await heldLocks()).some((name) => name.startsWith(lockOf('')) && !heldHere.has(name));
