const lockOf = (id: string): string => `speed-referee.match.${id}`;

/** Tells other tabs that the match is being played here, until the page dies or `until` settles. */
export function holdMatch(id: string, until: Promise<unknown>): void {
  navigator.locks?.request(lockOf(id), () => until).catch(() => {});
}

export async function isBeingPlayed(id: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => null);
  return locks?.held?.some(({ name }) => name === lockOf(id)) ?? false;
}
