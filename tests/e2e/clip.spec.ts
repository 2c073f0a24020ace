import { expect, test, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { matchJson } from '../../lib/matches/write-match';
import { releasedPath } from '../support/released';
import { botHexalMatch } from '../unit/matches/sample-matches';
import { expectAccessible } from './support/accessibility';
import { PHONE } from './support/device';
import { downloadBy, replayOf } from './support/replay';
import { tableOf } from './support/table';

const COLOURS = {
  felt: [20, 87, 63],
  hidden: [38, 38, 38],
  card: [240, 240, 240],
  foul: [179, 34, 47],
  result: [242, 184, 75],
};
/** Rows of a clip of two players, in pixels. */
const [STAGE, CAPTION] = [
  [150, 520],
  [545, 680],
];

/** What ffprobe says of a file that it decodes with no complaint. */
function probe(path: string) {
  execFileSync('ffmpeg', ['-v', 'error', '-xerror', '-i', path, '-f', 'null', '-']);
  const asked = ['-v', 'error', '-of', 'json', '-show_streams', '-show_format', path];
  const { streams, format } = JSON.parse(execFileSync('ffprobe', asked, { encoding: 'utf8' }));
  expect(streams).toHaveLength(1);
  return { ...streams[0], container: format.format_name, seconds: Number(format.duration) };
}

/** The share that each colour has of some rows of a frame. */
function coloursIn(path: string, second: number, [top, bottom]: number[]) {
  const how = `-frames:v 1 -vf crop=iw:${bottom - top}:0:${top},scale=90:40:flags=neighbor`;
  const raw = `${how} -f rawvideo -pix_fmt rgb24 -`.split(' ');
  const data = execFileSync('ffmpeg', ['-v', 'error', '-ss', `${second}`, '-i', path, ...raw]);
  const pixels = Array.from({ length: data.length / 3 }, (_, i) => data.subarray(3 * i, 3 * i + 3));
  const share = (colour: number[]) =>
    pixels.filter((pixel) => pixel.every((value, i) => Math.abs(value - colour[i]) < 20)).length /
    pixels.length;
  return Object.fromEntries(Object.entries(COLOURS).map(([name, rgb]) => [name, share(rgb)]));
}

function clipOn(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'A clip to send' });
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  return {
    dialog,
    button,
    said: dialog.getByRole('status'),
    async stretch(from: number, to: number) {
      await dialog.getByLabel('Show').selectOption('Any stretch');
      await dialog.getByRole('slider', { name: 'From' }).fill(`${from}`);
      await dialog.getByRole('slider', { name: 'To', exact: true }).fill(`${to}`);
    },
    async make() {
      await button('Make the clip').click();
      await expect(this.said).toContainText('The clip is ready');
    },
  };
}

async function openReplayOf(page: Page, file) {
  await page.goto('/matches/');
  await page.getByLabel('Import or restore').setInputFiles(file);
  await page.getByRole('list', { name: 'Matches' }).getByRole('link').click();
}

test('the result screen makes an MP4 of the finish, with the video of the stacks', async ({
  page,
}) => {
  const [table, clip] = [tableOf(page), clipOn(page)];
  await page.addInitScript(() => delete Navigator.prototype.canShare);
  await table.open();
  await table.hurryThrough('foul');
  await table.button('Settings').click();
  await table.button('Sam won').click();
  await table.button('Clip').click();
  await expect(clip.dialog).toContainText(/names, the counts.*video of the stacks/);
  await clip.make();
  await expect(clip.button('Send')).toHaveCount(0);

  const { name, path } = await downloadBy(page, 'Download');
  expect(name).toMatch(/^[\d-]{10} Sam v Alex finish\.mp4$/);
  const video = probe(path);
  expect(video).toMatchObject({ codec_name: 'h264', profile: 'Constrained Baseline', width: 720 });
  expect(video.container).toContain('mp4');
  expect(video.seconds).toBeGreaterThan(9);

  const filmed = coloursIn(path, 4, STAGE);
  expect(filmed.hidden).toBeGreaterThan(0.6);
  expect(filmed.card).toBeGreaterThan(0.01);
  expect(coloursIn(path, 4, CAPTION).foul).toBeGreaterThan(0.5);
  expect(coloursIn(path, video.seconds - 0.2, CAPTION).result).toBeGreaterThan(0.5);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a call goes to the share sheet, without the first release’s video', async ({ page }) => {
    const [replay, clip] = [replayOf(page), clipOn(page)];
    await page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      // It is closed the first time, and refuses the second.
      navigator.share = async ({ files: [{ name, type }] }) => {
        const times = window.shared.push([name, type, window.event?.type]);
        throw new DOMException('', times === 1 ? 'AbortError' : 'NotAllowedError');
      };
    });
    await openReplayOf(page, releasedPath('match.zip'));
    await replay.lines.filter({ hasText: 'Foul' }).click();
    await replay.button('Clip this call').click();
    await clip.make();
    await expect(clip.said).toContainText('Video from an earlier release');
    await expectAccessible(page);

    await clip.button('Send').click();
    await expect(clip.said).toContainText('The clip is ready');
    const { name, path } = await downloadBy(page, 'Send');
    await expect(clip.said).toContainText('refused it, so it was downloaded');
    expect(await page.evaluate('shared')).toEqual(Array(2).fill([name, 'video/mp4', 'click']));

    expect(probe(path).seconds).toBeCloseTo(8, 0);
    const drawn = coloursIn(path, 5, STAGE);
    expect(drawn.felt).toBeGreaterThan(0.4);
    expect(drawn.card + coloursIn(path, 5, CAPTION).foul).toBeGreaterThan(0.6);
  });
});

test('a clip of eight Hexal players can be cancelled, and makes do with any encoder', async ({
  page,
}) => {
  const [replay, clip] = [replayOf(page), clipOn(page)];
  // `offered` are the codecs that the browser has, and it answers for them once `held` resolves.
  await page.addInitScript(() => {
    const supports = VideoEncoder.isConfigSupported;
    VideoEncoder.isConfigSupported = async (config) => {
      await window.held;
      return window.offered.includes(config.codec) ? supports(config) : { supported: false };
    };
  });
  const names = ['Sam', 'مريم', '李小龍', 'Zoë', '<b>', 'Ольга', 'W'.repeat(200), '=1+1'];
  const buffer = Buffer.from(matchJson(botHexalMatch(1, names)));
  await openReplayOf(page, { name: 'round.json', mimeType: 'application/json', buffer });
  await replay.button('Clip').click();
  await expect(clip.dialog).toContainText('a drawing of the table');

  await clip.stretch(0, 70);
  await expect(clip.dialog).toContainText(/From 0:10.*To 1:10.*60 seconds, with/);
  await page.evaluate('offered = ["vp8"], held = new Promise((go) => (window.go = go)), null');
  await clip.button('Make the clip').click();
  await expect(clip.dialog.getByRole('progressbar')).toBeVisible();
  await clip.button('Cancel').click();
  await page.evaluate('go(), offered = []');

  await clip.stretch(10, 12);
  await clip.button('Make the clip').click();
  await expect(clip.dialog.getByRole('alert')).toContainText('This browser can’t encode video');

  await page.evaluate('offered = ["vp8"]');
  await clip.make();
  await expect(clip.said).toContainText('can’t make an MP4');
  const { name, path } = await downloadBy(page, 'Download');
  expect(name).toBe('2026-01-01 Sam v مريم and 6 more clip.webm');
  expect(probe(path)).toMatchObject({ codec_name: 'vp8', seconds: expect.closeTo(2, 0) });
});
