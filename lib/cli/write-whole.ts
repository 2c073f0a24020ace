import { randomUUID } from 'node:crypto';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/**
 * Writes all of a file or none of it. `write-file-atomic` would not do: it takes a short write, as
 * on a disk that fills, for a whole one.
 */
export async function writeWhole(
  file: string,
  contents: string | Uint8Array,
  mode?: number,
): Promise<void> {
  const old = await stat(file).catch(() => null);
  const target = old ? await realpath(file) : file;
  const draft = join(dirname(target), `.speed-referee-${randomUUID()}`);
  try {
    await writeFile(draft, contents, { flag: 'wx', flush: true, mode: mode ?? old?.mode });
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
