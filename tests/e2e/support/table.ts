import type { Page } from '@playwright/test';
import { choose } from './players';

export const fixtureVideo = (name: string) => `tests/fixtures/videos/${name}.mp4`;

/** The referee's page, as the players see it. */
export function tableOf(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  return {
    button,
    latest: page.getByRole('status', { name: 'Latest call' }),
    referee: page.getByRole('group', { name: 'Referee' }),
    calls: page.getByRole('list', { name: 'Calls' }).getByRole('button'),
    problem: page.getByRole('main').getByRole('alert'),
    player: (name: string) => page.getByRole('group', { name, exact: true }),
    top: (side: 'left' | 'right') => page.getByTitle(`Correct the ${side} pile`),

    /** Sam sits at the bottom of the picture, and Alex at the top. */
    async open() {
      await page.goto('/referee/');
      await choose(page, 'Near player', 'Sam');
      await choose(page, 'Far player', 'Alex');
    },

    /** Referees a video as fast as the machine can. */
    async hurryThrough(name: string) {
      await page.getByLabel('Use a video instead').setInputFiles(fixtureVideo(name));
      await button('Faster').click();
      await this.referee.getByText('Video ended').waitFor();
    },
  };
}
