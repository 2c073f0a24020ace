import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readMatchFile, writeZip } from '@/lib/matches/archive';
import { MatchFileError } from '@/lib/matches/file-error';
import { bare } from '@/lib/matches/media';
import { piecesOf } from '@/lib/matches/reels';
import { matchJson } from '@/lib/matches/write-match';
import { botMatch } from './sample-matches';

/** Real video in pieces of five frames, at the uneven times of a camera. */
async function filmed(from: number, codec: string) {
  const bytes = execFileSync('ffmpeg', [
    ...'-v error -f lavfi -i testsrc=s=64x48:r=25:d=0.6 -pix_fmt yuv420p -g 5 -c:v'.split(' '),
    ...`${codec} -`.split(' '),
  ]);
  const pieces = await piecesOf({ from, bytes: new Uint8Array(bytes) });
  return pieces.map((piece, i) => ({ ...piece, times: piece.times.map((t) => t + i * 1007) }));
}

const recording = {
  match: botMatch(1),
  stills: [1, 2, 10].map((call) => ({ game: 0, call, jpeg: new Uint8Array([0xff, 0xd8, call]) })),
  pieces: [
    ...(await filmed(
      1001,
      'libx264 -profile:v baseline -movflags frag_keyframe+empty_moov -f mp4',
    )),
    ...(await filmed(60_000, 'libvpx -f webm')),
  ],
};
const zip = await writeZip([recording]);
const read = (bytes: Uint8Array) => readMatchFile(new Blob([bytes]));
const repacked = (rename, more = {}) =>
  zipSync({
    ...more,
    ...Object.fromEntries(
      Object.entries(unzipSync(zip)).map(([path, file]) => [rename(path), file]),
    ),
  });

test('a zip gives back the match, its stills and every frame at its time', async () => {
  expect(recording.pieces).toHaveLength(6);
  expect(Object.keys(unzipSync(zip))).toEqual(
    expect.arrayContaining(['match.json', 'stills/1-10.jpg', 'video/1001.mp4', 'video/60000.webm']),
  );
  expect(await read(zip)).toEqual([recording]);
});

test('a backup gives back each match with its own stills', async () => {
  const all = [bare(botMatch(2)), recording, bare(botMatch(3))];
  expect(await read(await writeZip(all))).toEqual(all);
});

test('a zip packed again inside a folder reads the same', async () => {
  const litter = { '__MACOSX/Zoë/._match.json': strToU8('x'), 'Zoë/.DS_Store': strToU8('x') };
  expect(await read(repacked((path) => `Zoë/${path}`, litter))).toEqual([recording]);
  expect(await read(repacked((path) => `a/b/${path}`.replaceAll('/', '\\')))).toEqual([recording]);
  const zipped = zipSync({ 'Sam v Ada.json': strToU8(matchJson(recording.match)) });
  expect(await read(zipped)).toEqual([bare(recording.match)]);
});

test('a bad zip is refused with its cause', async () => {
  await expect(read(zip.subarray(0, zip.length / 2))).rejects.toThrow(/cut short/);
  await expect(read(zipSync({ 'a.txt': strToU8('a') }))).rejects.toThrow(/no match.json/);
  const cut = zipSync({ 'a/match.json': strToU8('{"format":') });
  await expect(read(cut)).rejects.toThrow('holds a/match.json, which is cut short');
  const badVideo = repacked((path) => path, { 'video/5.mp4': strToU8('no video') });
  await expect(read(badVideo)).rejects.toThrow('video/5.mp4 is not the video');
});

test('sizes past the limits are refused before anything is unpacked', async () => {
  const boasting = Buffer.from(zipSync({ 'video/1.mp4': new Uint8Array(2e6) }, { level: 0 }));
  boasting.writeUInt32LE(2e9, boasting.indexOf('PK\x01\x02') + 24);
  await expect(read(boasting)).rejects.toThrow(/what a zip holds may be 1.3 GB at most/);
  await expect(read(new Uint8Array(33 << 20))).rejects.toThrow(/match file may be 32 MB at most/);
});

test('a mutated zip never crashes the importer', async () => {
  const stored = zipSync(unzipSync(zip), { level: 0 });
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(zip, stored), changes, async (original, changes) => {
      const bytes = original.slice();
      for (const [at, byte] of changes) bytes[bytes.length - 1 - (at % bytes.length)] = byte;
      const outcome = await read(bytes).catch((error) => error);
      expect(outcome instanceof MatchFileError || outcome.length === 1).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});
