import { stat } from 'node:fs/promises';
import { gameOf, seatCount } from '../games/any-game';
import { gamesOf, newMatch, worthKeeping } from '../matches/match';
import { matchJson } from '../matches/write-match';
import { modelVersion } from '../vision/runtime/model-version';
import { chosenFiles } from './node-networks';
import { checkOutputFile, writeOutputFile } from './output-file';
import type { RefereedVideo } from './video';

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

export async function writeMatchFile(
  out: string,
  { referee, observations }: RefereedVideo,
  force: boolean,
): Promise<void> {
  const { rules } = referee;
  const model = await modelVersion(chosenFiles(), gameOf(rules));
  const match = newMatch({ names: Array<string>(seatCount(rules)).fill(''), rules, model });
  const games = gamesOf(referee.logs, worthKeeping(observations));
  await writeOutputFile(out, matchJson({ ...match, games }), force);
}
