import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, fail, ROOT } from './run.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';
const BROWSER_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
/** Firefox decodes H.264 with the system's libavcodec, and WebKitGTK does all video with GStreamer. */
const OTHER_BROWSERS = [
  ...['firefox-esr', 'webkit2gtk-driver', 'xvfb'],
  ...['gstreamer1.0-libav', 'gstreamer1.0-plugins-good', 'gstreamer1.0-plugins-bad'],
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['update', '-qq'], { env });
  return attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env });
}

/** The Chromium or Chrome that the browser tests will drive, if there is one. */
export async function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const { chromium } = await import('@playwright/test');
  const places = [...BROWSERS.map(onPath), ...BROWSER_PLACES, chromium.executablePath()];
  return places.find((path) => path && existsSync(path));
}

/** Chromium with no browser round it opens a tab for a fraction of the work. */
export async function findQuickChromium() {
  return (!process.env.CHROMIUM && onPath(SHELL)) || findChromium();
}

export async function ensureChromium() {
  if (!process.env.CHROMIUM && !onPath(SHELL)) installFromDebian(SHELL);
  if (await findChromium()) return;
  installFromDebian('chromium');
  if (await findChromium()) return;
  const playwright = join(ROOT, 'node_modules', '@playwright', 'test', 'cli.js');
  attempt(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  if (await findChromium()) return;
  fail(
    'The browser tests need Chromium or Chrome. Install one ("sudo apt-get install chromium", ' +
      '"brew install --cask google-chrome") or set CHROMIUM to its path.',
  );
}

export function ensureFfmpeg() {
  if (onPath('ffmpeg') || installFromDebian('ffmpeg')) return;
  fail(
    'The video tests need ffmpeg on the path. Install it with "sudo apt-get install ffmpeg", ' +
      '"brew install ffmpeg" or "winget install ffmpeg".',
  );
}

function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]);
  return `${stdout}` === 'installed';
}

export function ensureOtherBrowsers() {
  if (OTHER_BROWSERS.every(isInstalled) || installFromDebian(...OTHER_BROWSERS)) return;
  fail(
    'These tests need Debian’s Firefox and WebKitGTK: ' +
      `sudo apt-get install --no-install-recommends ${OTHER_BROWSERS.join(' ')}`,
  );
}
