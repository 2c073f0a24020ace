import { access, constants, stat } from 'node:fs/promises';

/** Throws a sentence that names the file and why it can't be opened. */
export async function checkInputFile(file: string): Promise<void> {
  const found = await stat(file).catch(() => null);
  if (!found) throw new Error(`${file} does not exist: check the name and the folder.`);
  if (found.isDirectory()) throw new Error(`${file} is a folder: name the files in it.`);
  if (found.isFile() && found.size === 0) throw new Error(`${file} is empty: copy it again.`);
  await access(file, constants.R_OK).catch(() => {
    throw new Error(`${file} can't be opened: you have no permission to read it.`);
  });
}
