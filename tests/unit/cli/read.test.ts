import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { inShell, run, scratchFolder } from './command';

const SEVEN = 'tests/fixtures/pictures/pile-7H.jpg';
const scratch = scratchFolder();

async function readJson(files: string[]) {
  const { out, ...rest } = await run(['read', ...files, '--json']);
  return {
    lines: out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    ...rest,
  };
}

describe('read', () => {
  it('tells people the card, a back or a bare table', async () => {
    const files = ['pile-QS', 'back', 'bare-table'].map(
      (name) => `tests/fixtures/pictures/${name}.jpg`,
    );
    const { out, status } = await run(['read', ...files]);
    expect(out).toMatch(
      /QS.jpg: queen of spades \(\d+% sure\)\n.*the back of a card\n.*no card\n$/,
    );
    expect(status).toBe(0);
  });

  it('reads pictures as people make them', async () => {
    const pictures = {
      'transparent.png': sharp(SEVEN).ensureAlpha(0.95),
      '16-bit.png': sharp(SEVEN).toColourspace('rgb16'),
      'sept de cœur 七.webp': sharp(SEVEN),
      'exif-turned.jpg': sharp(SEVEN).rotate(-90).withMetadata({ orientation: 6 }),
      'exif-mirrored.jpg': sharp(SEVEN).flop().withMetadata({ orientation: 2 }),
      'cmyk.jpg': sharp(SEVEN).toColourspace('cmyk'),
      '48-megapixels.JPG': sharp(SEVEN).resize(8000, 6000, { kernel: 'linear' }),
    };
    for (const [name, picture] of Object.entries(pictures)) await picture.toFile(scratch(name));
    const files = Object.keys(pictures).map(scratch);
    const { lines, status } = await readJson(files);
    expect(lines).toMatchObject(files.map((file) => ({ file, state: 'card', card: '7H' })));
    expect(status).toBe(0);

    // The corners are in each file's own pixels, once it is upright.
    const { width, height } = await sharp(SEVEN).metadata();
    const middle = ({ corners }, axis) => corners.reduce((sum, at) => sum + at[axis] / 4, 0);
    const [plain, turned, large] = [lines[0], lines[3], lines[6]];
    expect(plain.corners).toHaveLength(4);
    for (const axis of [0, 1]) {
      expect(middle(turned, axis)).toBeCloseTo(middle(plain, axis), -1);
      const fromCentre = middle(plain, axis) - [width, height][axis] / 2;
      const zoom = Math.max(8000 / width, 6000 / height);
      expect((middle(large, axis) - [4000, 3000][axis]) / zoom).toBeCloseTo(fromCentre, -1);
    }
  });

  it('takes brackets as part of a name', async () => {
    copyFileSync('tests/fixtures/pictures/pile-QS.jpg', scratch('photo.jpg'));
    copyFileSync(SEVEN, scratch('photo.jpg[1]'));
    expect((await readJson([scratch('photo.jpg[1]')])).lines).toMatchObject([{ card: '7H' }]);
  });

  it.skipIf(process.platform === 'win32')('reads a picture from a pipe', async () => {
    const piped = await inShell(`cat ${SEVEN} | "$@"`, ['read', '/dev/stdin']);
    expect(piped.out).toContain('/dev/stdin: seven of hearts');
    const empty = await inShell('true | "$@"', ['read', '/dev/stdin']);
    expect(empty.errors).toContain('/dev/stdin is empty');
  });

  it('names each bad file and its fault, reads the rest, and fails', async () => {
    writeFileSync(scratch('empty.jpg'), '');
    writeFileSync(scratch('notes.jpg'), 'Sam owes Alex a coffee.');
    writeFileSync(scratch('cut.jpg'), readFileSync(SEVEN).subarray(0, 9000));
    await sharp(SEVEN).resize(16).toFile(scratch('tiny.png'));
    const faults = [
      [scratch('missing.jpg'), 'does not exist'],
      [scratch('.'), 'is a folder'],
      [scratch('empty.jpg'), 'is empty'],
      [scratch('notes.jpg'), 'is not a picture'],
      [scratch('cut.jpg'), 'is a damaged or incomplete picture'],
      [scratch('tiny.png'), 'is too small'],
      ['tests/fixtures/videos/no-deal.mp4', 'is not a picture'],
    ];
    const { lines, errors, status } = await readJson([...faults.map(([file]) => file), SEVEN]);
    const sentences = faults.map(([file, fault]) => expect.stringContaining(`${file} ${fault}`));
    expect(errors.trim().split('\n')).toEqual(sentences);
    expect(lines).toMatchObject([
      ...sentences.map((error) => ({ state: 'unsure', card: null, corners: null, error })),
      { card: '7H' },
    ]);
    expect(status).toBe(1);
  });

  it.each([
    [['read'], {}, /missing required argument/],
    [['read', SEVEN, '--game', 'snap'], {}, /'snap' is invalid.*speed/],
    [['read', SEVEN], { SPEED_REFEREE_MODELS: 'docs' }, /card model .* is missing or damaged/],
  ])('refuses %j %j', async (args, env, words) => {
    expect(await run(args, env)).toEqual({
      out: '',
      errors: expect.stringMatching(words),
      status: 1,
    });
  });
});
