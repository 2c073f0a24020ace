import { build } from 'esbuild';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../lib/cli/package-root';
import type { Backend } from '../../../lib/vision/runtime/backend';
import { launchChromium } from '../../chromium';
import type { Costs } from './costs';

const WASM = join(PACKAGE_ROOT, 'node_modules', '@tensorflow', 'tfjs-backend-wasm', 'dist');

export async function costsInChromium(video: string, backend: Backend): Promise<Costs> {
  const { outputFiles } = await build({
    entryPoints: [join(PACKAGE_ROOT, 'bench/performance/reading/in-page.ts')],
    bundle: true,
    write: false,
  });
  // Without a graphics card, WebGL starts only if it may be drawn in software.
  const browser = await launchChromium(['--enable-unsafe-swiftshader']);
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => {
      const [, folder, ...path] = new URL(route.request().url()).pathname.split('/');
      if (folder === 'video') return route.fulfill({ path: video });
      if (folder === 'wasm') return route.fulfill({ path: join(WASM, ...path) });
      if (folder === 'models') return route.fulfill({ path: join(PACKAGE_ROOT, folder, ...path) });
      return route.fulfill({ contentType: 'text/html', body: '' });
    });
    await page.goto('http://localhost/');
    await page.addScriptTag({ content: outputFiles[0].text });
    return await page.evaluate((name) => measureCosts(name), backend);
  } finally {
    await browser.close();
  }
}
