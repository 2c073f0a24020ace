import { expect, type Locator, type Page } from '@playwright/test';

const RING = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

const rankIn = (card: string): string => card.split(' ')[0];
export const rankFrom = (card: string, steps: number): string =>
  RING[(RING.indexOf(rankIn(card)) + steps + 13) % 13];
export const fits = (card: string, top: string): boolean =>
  [rankFrom(top, 1), rankFrom(top, -1)].includes(rankIn(card));

const withArticle = (rank: string) => `${/^[ae]/.test(rank) ? 'an' : 'a'} ${rank}`;

/** The way forward from this top card, less its first article. */
export const takes = (top: string): string =>
  `${rankIn(top)} takes ${withArticle(rankFrom(top, -1))} or ${withArticle(rankFrom(top, 1))}.`;

/** Reaches the control with Tab alone, and presses Enter. */
export async function byKeyboard(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
    expect(tabs, 'presses of Tab').toBeLessThan(40);
    await keyboard.press('Tab');
  }
  await keyboard.press('Enter');
}

/** The teaching pages, as a learner sees them. It knows only what is on the screen. */
export function learnerAt(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  return {
    button,
    link: (name: string) => page.getByRole('link', { name, exact: true }),
    coach: page.getByRole('status', { name: 'Coach' }),

    /** Cards by name, such as "ten of hearts". A card's place in the hand is its key, less one. */
    async look(): Promise<{ hand: string[]; tops: string[] }> {
      return page.evaluate(() => {
        const labels = (selector: string) =>
          [...document.querySelectorAll(selector)].map((it) => it.ariaLabel ?? '');
        return {
          hand: labels('[aria-label="Your hand"] button'),
          tops: labels('[data-pile]').map((label) => label.split(': ')[1]),
        };
      });
    },

    /** By the table's keys, the first card and pile that pass the test. Null when none does. */
    async play(wanted: (card: string, top: string, tops: string[]) => boolean = fits) {
      const { hand, tops } = await this.look();
      for (const [place, card] of hand.entries()) {
        const pile = card === 'gap' ? -1 : tops.findIndex((top) => wanted(card, top, tops));
        if (pile < 0) continue;
        await page.keyboard.press(`${place + 1}`);
        if (tops.length > 1) await page.keyboard.press(pile ? 'ArrowRight' : 'ArrowLeft');
        return { card, top: tops[pile] };
      }
      return null;
    },

    async expectNoSideScroll() {
      const { scrollWidth, clientWidth } = await page.evaluate(() => {
        const { scrollWidth, clientWidth } = document.documentElement;
        return { scrollWidth, clientWidth };
      });
      expect(scrollWidth).toBe(clientWidth);
    },
  };
}
