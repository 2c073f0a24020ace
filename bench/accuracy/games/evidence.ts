import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Rules } from '../../../lib/games/house-rules';
import { rulesFor } from '../../../lib/games/rules';
import type { Observation } from '../../../lib/tracking/evidence';
import { gameOf, playersOf, type Truth } from './truth';

/** Videos, and the videos in folders. */
export const videosIn = (paths: readonly string[]): string[] =>
  paths.flatMap((path) =>
    path.endsWith('.mp4')
      ? path
      : readdirSync(path).flatMap((file) => (file.endsWith('.mp4') ? join(path, file) : [])),
  );

export const rulesOf = (truth: Truth): Rules =>
  rulesFor(gameOf(truth), truth.rules, playersOf(truth));

export const nameOf = (video: string): string =>
  `${basename(dirname(resolve(video)))}-${basename(video, '.mp4')}`;

const fileOf = (folder: string, video: string): string => join(folder, `${nameOf(video)}.evidence`);

/** All that the networks saw in a video, if it has been saved. */
export function savedEvidence(folder: string, video: string): Observation[] | null {
  const file = fileOf(folder, video);
  return existsSync(file) ? (deserialize(gunzipSync(readFileSync(file))) as Observation[]) : null;
}

export function saveEvidence(folder: string, video: string, evidence: Observation[]): void {
  const file = fileOf(folder, video);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.part`, gzipSync(serialize(evidence), { level: 1 }));
  renameSync(`${file}.part`, file);
}
