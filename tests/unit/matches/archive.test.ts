import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readArchive, readMatchFile, writeZip } from '@/lib/matches/archive';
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

test('a zip remembers which video shows only the stacks', async () => {
  const pieces = recording.pieces.map((piece, i) =>
    i % 3 ? { ...piece, stacksOnly: true } : piece,
  );
  expect(await read(await writeZip([{ ...recording, pieces }]))).toEqual([
    { ...recording, pieces },
  ]);
});

test('a backup gives back each match with its own stills', async () => {
  const all = [bare(botMatch(2)), recording, bare(botMatch(3))];
  expect(await read(await writeZip(all))).toEqual(all);
});

test('a backup gives back its extras, with or without matches', async () => {
  const extras = { 'settings.json': strToU8('{}'), 'deck.bin': new Uint8Array([1, 2, 3]) };
  for (const recordings of [[], [recording], [recording, bare(botMatch(2))]]) {
    const backup = new Blob([await writeZip(recordings, extras)]);
    expect(await readArchive(backup)).toEqual({ recordings, extras });
  }
  await expect(read(await writeZip([], extras))).rejects.toThrow(/no match.json/);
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
  const files = { 'video/1.mp4': new Uint8Array(2e6), 'match.json': strToU8('{}') };
  const boasting = Buffer.from(zipSync(files, { level: 0 }));
  boasting.writeUInt32LE(2e9, 22);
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

test('a zip with folders of its own, or padded on its way, reads the same', async () => {
  const withFolders = repacked((path) => `a/${path}`, { a: { stills: {} } });
  expect(await read(withFolders)).toEqual([recording]);
  expect(await read(Buffer.concat([zip, Buffer.alloc(300)]))).toEqual([recording]);
});

test('a zip with a password is refused as such', async () => {
  const locked = new ZipWriter(new Uint8ArrayWriter(), { password: 'snap' });
  await locked.add('match.json', new Uint8ArrayReader(strToU8(matchJson(recording.match))));
  await expect(read(await locked.close())).rejects.toThrow('has a password');
});

test('a changed byte that would turn a play into a foul is refused', async () => {
  const bytes = readFileSync('tests/fixtures/version-1/match.zip');
  bytes[596] = 9;
  await expect(read(bytes)).rejects.toThrow('is damaged: match.json has changed');
});

test('a zip that understates what it unpacks to is refused', async () => {
  const bomb = Buffer.from(zipSync({ 'match.json': new Uint8Array(4e6) }));
  for (const at of [22, bomb.indexOf('PK\x01\x02') + 24]) bomb.writeUInt32LE(100, at);
  await expect(read(bomb)).rejects.toThrow('is damaged: match.json has changed');
});

test('no one-bit change to a zip is accepted with different data', async () => {
  const archive = {
    recordings: [{ ...recording, pieces: recording.pieces.slice(0, 1) }, bare(botMatch(2))],
    extras: { 'settings.json': strToU8('{}') },
  };
  const original = Buffer.from(await writeZip(archive.recordings, archive.extras));
  // The list at the end has no CRC, so it gets as many changes as the whole.
  const last = original.length - 1;
  const place = fc.oneof(
    fc.integer({ min: 0, max: last }),
    fc.integer({ min: original.indexOf('PK\x01\x02'), max: last }),
  );
  await fc.assert(
    fc.asyncProperty(fc.noBias(place), fc.noBias(fc.nat(7)), async (at, bit) => {
      const bytes = original.with(at, original[at] ^ (1 << bit));
      const outcome = await readArchive(new Blob([bytes])).catch((error) => error);
      if (!(outcome instanceof MatchFileError)) expect(outcome).toEqual(archive);
    }),
    { seed: 1, numRuns: 600 },
  );
});
