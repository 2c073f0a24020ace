import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { gameOf, seatCount } from '../games/any-game';
import { gamesOf, newMatch, worthKeeping } from '../matches/match';
import { matchJson } from '../matches/write-match';
import { modelVersion } from '../vision/model-version';
import { chosenFiles } from './node-networks';
import type { RefereedVideo } from './video';

/** Fails before a long video is watched, not after. */
export async function checkOutFile(out: string, video: string): Promise<void> {
  const [existing, input] = await Promise.all(
    [out, video].map((file) => stat(file).catch(() => null)),
  );
  if (existing?.isDirectory()) throw new Error(`${out} is a folder: name a file for the match.`);
  if (existing && existing.ino === input?.ino && existing.dev === input.dev) {
    throw new Error(`${out} is the video itself: name another file for the match.`);
  }
  await access(existing ? out : dirname(out), constants.W_OK).catch(({ code }) => {
    const cause = code === 'EACCES' ? 'you have no permission' : 'its folder does not exist';
    throw new Error(`${out} can't be written: ${cause}.`);
  });
}

export async function writeMatchFile(
  out: string,
  { referee, observations }: RefereedVideo,
): Promise<void> {
  const { rules } = referee;
  const model = await modelVersion(chosenFiles(), gameOf(rules));
  const match = newMatch({ names: Array<string>(seatCount(rules)).fill(''), rules, model });
  const games = gamesOf(referee.logs, worthKeeping(observations));
  await writeFile(out, matchJson({ ...match, games })).catch(({ code }) => {
    throw new Error(`${out} can't be written: ${code === 'ENOSPC' ? 'the disk is full' : code}.`);
  });
}
