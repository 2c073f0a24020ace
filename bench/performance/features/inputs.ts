import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { writeZip } from '../../../lib/matches/archive';
import { bare } from '../../../lib/matches/media';
import { matchJson } from '../../../lib/matches/write-match';
import { botMatch } from '../../../tests/unit/matches/sample-matches';

const PLAYERS = ['Sam', 'Ada', 'Alex', 'Noor', 'Kim', 'Zoë', 'Ravi'];

export type Inputs = Awaited<ReturnType<typeof makeInputs>>;

/** Writes each feature's small and large input, under the names that the rows take. */
export async function makeInputs(folder: string, video: string, pictureFolder: string) {
  const at = (name: string): string => join(folder, name);
  const written = (name: string, contents: string | Uint8Array): string => {
    writeFileSync(at(name), contents);
    return at(name);
  };
  const cut = (name: string, ...how: string[]): string => {
    execFileSync('ffmpeg', ['-v', 'error', '-i', video, ...how, at(name)]);
    return at(name);
  };
  const found = readdirSync(pictureFolder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(jpe?g|png|webp)$/i.test(name))
    .map((name) => resolve(pictureFolder, name))
    .sort();
  await sharp(found[0]).resize(4000, 3000).jpeg({ quality: 92 }).toFile(at('large.jpg'));
  const matches = Array.from({ length: 1000 }, (_, seed) =>
    botMatch(seed, [PLAYERS[seed % 3], PLAYERS[3 + (seed % 4)]]),
  );
  const games = matches.slice(0, 200).flatMap((match) => match.games);
  const oneGame = written('one.json', matchJson(matches[0]));
  return {
    folder,
    /** Chromium plays it as a camera that looks at the deal. */
    camera: cut('deal.mjpeg', '-frames:v', '1', '-q:v', '2', '-pix_fmt', 'yuvj420p'),
    pictures: {
      '1 picture': [found[0]],
      '12 megapixels': [at('large.jpg')],
      '1,000 pictures': Array.from({ length: 1000 }, (_, i) => found[i % found.length]),
    },
    videos: { '8 seconds': cut('short.mkv', '-t', '8', '-c', 'copy'), whole: resolve(video) },
    matches: {
      '1 game': oneGame,
      '200 games': written('long.json', matchJson({ ...matches[0], games })),
    },
    backups: {
      '1 match': oneGame,
      '1,000 matches': written('backup.zip', await writeZip(matches.map(bare))),
    },
  };
}
