export const BIN_DAYS = 30;
const DAY_MS = 24 * 60 * 60_000;

/** Whatever was deleted by this time has had its days in the bin. */
export const dueBy = (now = Date.now()): number => now - BIN_DAYS * DAY_MS;

export const daysLeft = (deletedAt: number, now = Date.now()): number =>
  Math.min(BIN_DAYS, Math.max(0, Math.ceil((deletedAt - dueBy(now)) / DAY_MS)));
