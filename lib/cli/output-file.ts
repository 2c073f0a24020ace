import { access, constants, lstat, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeWhole } from './write-whole';
import { causeOf } from './system-error';

export const cannotWrite = (file: string, error: unknown): Error =>
  new Error(`${file} can't be written: ${causeOf(error)}.`);

/** A link that leads nowhere takes its name too. */
export const isTaken = (file: string): Promise<boolean> =>
  lstat(file).then(
    () => true,
    (error) => (error.code === 'ENOENT' ? false : Promise.reject(cannotWrite(file, error))),
  );

/** Throws a sentence if the file may not be written, so that a command can refuse before its work. */
export async function checkOutputFile(file: string, force: boolean): Promise<void> {
  const existing = await stat(file).catch(() => null);
  if (existing?.isDirectory() || /[/\\]$/.test(file))
    throw new Error(`${file} is a folder: name a file.`);
  // The rename would put a file in place of a device or a pipe.
  if (existing && !existing.isFile())
    throw new Error(`${file} is not an ordinary file: name one that is.`);
  if ((await isTaken(file)) && !force)
    throw new Error(`${file} exists already: choose another name, or add --force to replace it.`);
  for (const place of existing ? [dirname(file), file] : [dirname(file)]) {
    await access(place, constants.W_OK).catch((error) => {
      throw cannotWrite(file, error);
    });
  }
}

/** It checks again, since a file may have come during the work. */
export async function writeOutputFile(
  file: string,
  contents: string | Uint8Array,
  force: boolean,
): Promise<void> {
  await checkOutputFile(file, force);
  await writeWhole(file, contents).catch((error) => {
    throw cannotWrite(file, error);
  });
}
