import type { Locator } from '@playwright/test';

/** While nobody is double tapping, there is no need to wait for the page to be seen. */
const HURRIED = 100;

/** The tap guard's covers are the only animations that the app starts from script. */
function runCoversAt(rate: number) {
  if (!window.covers) {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      return Object.assign(animate.apply(this, given), { playbackRate: window.coverRate });
    };
    window.covers = () => document.getAnimations().filter((it) => it.constructor === Animation);
  }
  window.coverRate = rate;
  for (const cover of window.covers()) cover.playbackRate = rate;
}

async function pass(ms: number) {
  await new Promise((later) => setTimeout(later, ms));
  for (const cover of window.covers()) {
    cover.currentTime += ms;
    if (cover.currentTime >= cover.effect.getComputedTiming().endTime) cover.playbackRate = 1;
  }
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}

/**
 * Taps the control, and after each of the gaps the same place again, whatever has come to lie there.
 * The guard gets exactly that much time, so that a busy machine can't make two taps of a double tap.
 */
export async function tapOn(control: Locator, ...gaps: number[]) {
  const page = control.page();
  await page.evaluate(runCoversAt, HURRIED);
  if (gaps.length === 0) return control.tap();
  await control.tap({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate(runCoversAt, 0);
  await tap();
  for (const gap of gaps) await page.evaluate(pass, gap).then(tap);
  await page.evaluate(runCoversAt, HURRIED);
}
