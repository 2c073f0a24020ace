import { chromium, type Browser } from '@playwright/test';
import { findChromium } from '../scripts/steps/test-programs.js';

/** The browser that the tests use. */
export async function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: await findChromium(), args });
}
