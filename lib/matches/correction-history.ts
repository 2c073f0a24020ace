import { standingCorrections } from '../log/lines';
import type { Correction, CorrectionEntry, Log } from '../log/log';
import { isSame } from './same';

export interface MadeCorrection {
  entry: CorrectionEntry;
  undone: boolean;
}

/** The correction to append in order to make this one again. */
export const again = ({ kind, id, t, ...correction }: CorrectionEntry) => correction as Correction;

/** A game's corrections in order, without the undos themselves or those undone and made again. */
export function correctionHistory(log: Log): MadeCorrection[] {
  const all = log.filter((entry) => entry.kind === 'correction');
  const standing = new Set(standingCorrections(log));
  const made = all.filter(
    (entry) => entry.type !== 'strike' || !all.some(({ id }) => id === entry.call),
  );
  const isRedone = (entry: CorrectionEntry, i: number) =>
    made.slice(i + 1).some((later) => isSame(again(later), again(entry)));
  return made
    .filter((entry, i) => standing.has(entry) || !isRedone(entry, i))
    .map((entry) => ({ entry, undone: !standing.has(entry) }));
}
