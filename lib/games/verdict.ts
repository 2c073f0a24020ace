/** `gap` is the fewest legal plays that lead from the top card to this one. */
export interface Verdict {
  legal: boolean;
  reason: string;
  gap: number;
}
