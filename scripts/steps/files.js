import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every file under a folder, sorted, as paths from it with forward slashes. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
