import { stat } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Match } from '../matches/match';
import { matchJson } from '../matches/write-match';
import { checkOutputFile, isTaken, writeOutputFile } from './output-file';

/** Fails before a long video is watched, not after. */
export async function checkOutFile(out: string, video: string, force: boolean): Promise<void> {
  if (out === '') throw new Error('--out needs the name of a file.');
  const [existing, input] = await Promise.all(
    [out, video].map((file) => stat(file).catch(() => null)),
  );
  if (existing && existing.ino === input?.ino && existing.dev === input.dev) {
    throw new Error(`${out} is the video itself: name another file for the match.`);
  }
  await checkOutputFile(out, force);
}

/** `a-2.json` for `a.json`, or the next such name that is free: the user named none of these. */
async function nextName(out: string, number = 2): Promise<string> {
  const { ext } = parse(out);
  const name = `${out.slice(0, out.length - ext.length)}-${number}${ext}`;
  return (await isTaken(name)) ? nextName(out, number + 1) : name;
}

/** A failure is told but not thrown, so that the calls are still printed. */
export async function saveMatches(
  out: string,
  [first, ...later]: Match[],
  force: boolean,
  whole: boolean,
): Promise<void> {
  try {
    if (!first) return console.error(`${out} was not written: no game had begun.`);
    if (!whole && (await isTaken(out)))
      return console.error(`${out} was left as it was: part of a match replaces nothing.`);
    await writeOutputFile(out, matchJson(first), force);
    for (const [i, match] of later.entries()) {
      const name = await nextName(out);
      await writeOutputFile(name, matchJson(match), false);
      console.error(`Match ${i + 2} of the video is in ${name}.`);
    }
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
