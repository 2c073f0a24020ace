import { access, constants, readFile, stat } from 'node:fs/promises';
import { causeOf } from './system-error';

const empty = (file: string) => new Error(`${file} is empty: copy it again.`);

/** Throws a sentence that names the file and why it can't be opened. */
export async function checkInputFile(file: string): Promise<void> {
  const found = await stat(file).catch(() => null);
  if (!found) throw new Error(`${file} does not exist: check the name and the folder.`);
  if (found.isDirectory()) throw new Error(`${file} is a folder: name the files in it.`);
  if (found.isFile() && found.size === 0) throw empty(file);
  await access(file, constants.R_OK).catch(() => {
    throw new Error(`${file} can't be opened: you have no permission to read it.`);
  });
}

/** All of a file or a pipe. */
export async function readInputFile(file: string): Promise<Buffer<ArrayBuffer>> {
  await checkInputFile(file);
  const bytes = await readFile(file).catch((error) => {
    throw new Error(`${file} can't be read: ${causeOf(error)}.`);
  });
  if (bytes.length === 0) throw empty(file);
  return bytes;
}
