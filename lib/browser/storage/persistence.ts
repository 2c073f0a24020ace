let answer: Promise<boolean> | undefined;

/**
 * Asks the browser, once a visit, never to clear the site's data by itself, and resolves to whether
 * it agreed. Firefox asks the player, so call it only when there is something to lose.
 */
export const askToPersist = (): Promise<boolean> =>
  (answer ??= Promise.resolve(globalThis.navigator?.storage?.persist() ?? false).catch(
    () => false,
  ));
