import type { Extras } from '../../matches/archive';
import type { Match } from '../../matches/match';
import type { Recording } from '../../matches/media';
import { fileStem, matchJson } from '../../matches/write-match';

/** The browser needs the address until it has saved the file, and says nothing when it has. */
const KEPT_MS = 60_000;

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export const downloadMatch = (match: Match): void =>
  download(`${fileStem(match)}.json`, matchJson(match), 'application/json');

export async function downloadZip(
  recordings: readonly Recording[],
  stem = fileStem(recordings[0].match),
  extras?: Extras,
): Promise<void> {
  const { writeZip } = await import('../../matches/archive');
  download(`${stem}.zip`, await writeZip(recordings, extras), 'application/zip');
}
