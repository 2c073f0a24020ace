import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';

let script: string | undefined;

/**
 * A camera that plays a video at the page's own pace: it shows each frame once the last has been
 * read and recorded, and the page's clock moves only with the film. So a busy machine sees just
 * what an idle one does. Call it before the page loads.
 */
export async function filmCamera(page: Page, video: string) {
  const entryPoints = [`${import.meta.dirname}/film-in-page.ts`];
  script ??= buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0].text;
  await page.addInitScript(`if (isSecureContext) { ${script} }`);
  let reached: number | undefined;
  return {
    /** Plays to this second of the video, and stops the clock there. It goes on from where it was. */
    async playTo(to: number, { from = reached ?? 0 } = {}) {
      if (reached === undefined)
        await page.evaluate((film) => filmCamera.load(film), readFileSync(video, 'base64'));
      reached = to;
      await page.evaluate((stretch) => filmCamera.play(stretch), [from, to]);
    },

    /** Lets this long pass with the table as it lies. */
    hold: (seconds: number) => page.evaluate((long) => filmCamera.hold(long), seconds),
  };
}
