import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { findChromium, onPath } from '../../scripts/steps/test-programs.js';
import { WINDOW, type Tab } from './tab';
import { openWebKit } from './webkit';

async function launch(options: LaunchOptions): Promise<Tab> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW, timeout: 90_000 });
  const [page] = await browser.pages();
  return {
    goto: async (url) => void (await page.goto(url, { timeout: 90_000 })),
    run: async (script, ...args) => page.evaluate(script as never, ...args) as never,
    close: () => browser.close(),
  };
}

/** Each starts with an empty profile. No name resolves, so nothing but 127.0.0.1 is reached. */
export const BROWSERS = {
  Chromium: async () =>
    launch({
      executablePath: await findChromium(),
      args: [
        ...['--disable-background-networking', '--disable-component-update', '--no-proxy-server'],
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    }),
  Firefox: () =>
    launch({
      browser: 'firefox',
      executablePath: onPath('firefox-esr'),
      extraPrefsFirefox: {
        'network.dns.disabled': true,
        'network.trr.mode': 5,
        'network.proxy.type': 0,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
      },
    }),
  WebKitGTK: openWebKit,
};
