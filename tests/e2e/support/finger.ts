import type { Locator, Page } from '@playwright/test';

/** While nobody is double tapping, there is no need to wait for the page to be seen. */
const HURRIED = 100;

/** Taps at a place on the screen, as a finger does, whatever has come to lie there. */
export async function fingerOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const runAt = (playbackRate: number) =>
    devtools.send('Animation.setPlaybackRate', { playbackRate });

  async function pass(ms: number) {
    await page.evaluate(async (ms) => {
      await new Promise((later) => setTimeout(later, ms));
      for (const running of document.getAnimations()) running.currentTime += ms;
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    }, ms);
  }

  return {
    /**
     * Taps the control, and the same place again after each of the gaps. The page's animations get
     * exactly that much time, so that a busy machine can't make two taps of one double tap.
     */
    async tap(control: Locator, ...gaps: number[]) {
      await runAt(HURRIED);
      if (gaps.length === 0) return control.tap();
      await control.tap({ trial: true });
      const { x, y, width, height } = (await control.boundingBox())!;
      const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
      await runAt(0);
      await tap();
      for (const gap of gaps) await pass(gap).then(tap);
      await runAt(HURRIED);
    },
  };
}
