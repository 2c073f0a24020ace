import type { Shown } from './commands';
import type { Change } from './protocol';

/** A screen's copy of what the camera shows. */
export interface Mirror<State extends Shown = Shown> {
  shown: State;
  sitting: string;
  number: number;
}

/** The copy after a change. Null when an earlier change was missed, and only a whole one will do. */
export function mirrored<State extends Shown>(
  before: Mirror<State> | null,
  { whole, sitting, number, fields, from, entries, lengths }: Change,
): Mirror<State> | null {
  if (!whole && (before?.sitting !== sitting || before.number + 1 !== number)) return null;
  const old = whole ? undefined : before?.shown;
  const all = [...(old?.logs.flat().slice(0, from) ?? []), ...entries];
  const unchanged =
    entries.length === 0 && `${old?.logs.map((log) => log.length)}` === `${lengths}`;
  const logs = unchanged ? old?.logs : lengths.map((length) => all.splice(0, length));
  return { shown: { ...old, ...fields, logs } as State, sitting, number };
}
