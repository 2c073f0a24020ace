import { setImmediate as settled } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { standInPage } from './stand-in-page';

const iPhone = (version: string) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`;
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.6';

/** As WebKit's `WakeLock::request`: the first lock needs a tap, and later ones don't. */
async function safari(traits = {}) {
  const held = new Set<{ release(): void }>();
  let allowed = false;
  async function request() {
    if (!(allowed ||= page.inTap)) throw new DOMException('Denied', 'NotAllowedError');
    const lock = Object.assign(new EventTarget(), {
      release: () => held.delete(lock) && lock.dispatchEvent(new Event('release')),
    });
    held.add(lock);
    return lock;
  }
  const userAgent = iPhone('18_6');
  const page = standInPage({ userAgent, maxTouchPoints: 5, wakeLock: { request }, ...traits });
  const { keepAwake, screenMaySleep } = await import('../../../lib/browser/capture/wake-lock');
  const state = () => settled().then(() => ({ locks: held.size, warned: screenMaySleep.get() }));
  return { page, held, keepAwake, state };
}

afterEach(() => vi.unstubAllGlobals());

describe('keepAwake', () => {
  it('warns of a refused lock, and gets one with the next tap', async () => {
    const { page, keepAwake, state } = await safari();
    const letSleep = keepAwake();
    expect(await state()).toEqual({ locks: 0, warned: true });
    page.tap();
    page.tap();
    expect(await state()).toEqual({ locks: 1, warned: false });
    letSleep();
    page.tap();
    expect(await state()).toEqual({ locks: 0, warned: false });
  });

  it('takes the lock again when the page comes back, and warns if it is taken away', async () => {
    const { page, held, keepAwake, state } = await safari();
    page.tap(keepAwake);
    await state();
    page.setHidden(true);
    held.forEach((lock) => lock.release());
    page.setHidden(false);
    expect(await state()).toEqual({ locks: 1, warned: false });
    held.forEach((lock) => lock.release());
    expect(await state()).toEqual({ locks: 0, warned: true });
  });

  it.each([
    ['a Home Screen app on iOS 17.6', { standalone: true, userAgent: iPhone('17_6_1') }, true],
    ['a Home Screen app on iOS 18.3', { standalone: true, userAgent: iPhone('18_3') }, true],
    ['a Home Screen app on iOS 18.4', { standalone: true, userAgent: iPhone('18_4') }, false],
    ['a Home Screen app on iPadOS 17.6', { standalone: true, userAgent: MAC }, true],
    ['an app in a Mac’s Dock', { standalone: true, userAgent: MAC, maxTouchPoints: 0 }, false],
    ['a tab on iOS 17.6', { standalone: false, userAgent: iPhone('17_6_1') }, false],
    ['a browser with no wake lock', { wakeLock: undefined }, true],
  ])('knows whether the screen may sleep in %s', async (_, traits, warned) => {
    const { page, keepAwake, state } = await safari(traits);
    page.tap(keepAwake);
    expect(await state()).toMatchObject({ warned });
  });
});
