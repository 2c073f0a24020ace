import { vi } from 'vitest';
import type { Tab } from './tab';

/** A selector, and words that the element holds. */
type Part = [selector: string, words?: string];

/** All that these tests know of the pages. They name no player, and so need no seats. */
const PARTS = {
  useVideo: ['label', 'Use a video instead'],
  videoEnded: ['[aria-label="Referee"]', 'Video ended'],
  toLibrary: ['a[href$="/matches/"]'],
  import: ['label', 'Import or restore'],
  match: ['a[href*="/matches/replay/?id="]'],
  foul: ['[aria-label="Calls of this game"] button', 'Foul'],
  timeline: ['input[aria-label="Timeline"]'],
  video: ['canvas[aria-label="Recorded video"]'],
  share: ['button', 'Share'],
  saveZip: ['button', 'Download a zip'],
} satisfies Record<string, Part>;

/** Limits, never pauses: a step ends as soon as the page is ready for the next. */
const STEP_MS = 45_000;
const CLIP_MS = 180_000;

/** Runs in the page. React hears nothing from an element until it has taken it over. */
function find(selector: string, words = '') {
  return [...document.querySelectorAll(selector)].find(
    (element) =>
      element.textContent!.includes(words) &&
      Object.keys(element).some((key) => key.startsWith('__reactProps')),
  );
}

/** What a player does in the app, in any browser. */
export function playerAt(tab: Tab, origin: string) {
  /** Asks until the page gives an answer. A browser that has died fails at once. */
  async function until<Answer>(awaited: string, ask: () => Promise<Answer>, timeout = STEP_MS) {
    try {
      return await vi.waitUntil(ask, { timeout, interval: 250 });
    } catch (cause) {
      const words = await tab.run(() => document.body.innerText).catch(() => 'nothing');
      throw new Error(`Gave up waiting for ${awaited}. The page says: ${words}`, { cause });
    }
  }

  /** Waits for a part of the page, and for `act`, which runs there, to give an answer. */
  function on<Given, Answer>(
    part: Part,
    act: (element: never, given: Given) => Answer,
    given?: Given,
    timeout?: number,
  ) {
    const script = new Function(
      'part',
      'given',
      `const element = (${find})(...part); return element ? (${act})(element, given) : null`,
    ) as (part: Part, given: Given | null) => Answer;
    return until(part.join(' '), () => tab.run(script, part, given ?? null), timeout);
  }

  const tap = (part: Part) => on(part, (element: HTMLElement) => (element.click(), true));

  const choose = (part: Part, name: string, bytes: Buffer) =>
    on(
      part,
      (label: HTMLLabelElement, { name, base64 }) => {
        const input = label.control as HTMLInputElement;
        const chosen = new DataTransfer();
        const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        chosen.items.add(new File([content], name));
        input.files = chosen.files;
        return input.dispatchEvent(new Event('change', { bubbles: true }));
      },
      { name, base64: bytes.toString('base64') },
    );

  return {
    /** Referees a video to its end, and leaves the table. */
    async referee(video: Buffer) {
      await tab.goto(`${origin}/referee/`);
      await choose(PARTS.useVideo, 'clip.mp4', video);
      await on(PARTS.videoEnded, () => true, null, CLIP_MS);
      await tap(PARTS.toLibrary);
      // A table holds its match's lock until the last piece of video is stored.
      await until('the match to be stored', () =>
        tab.run(async () => (await navigator.locks.query()).held?.length === 0),
      );
    },

    async importZip(zip: Buffer) {
      await tab.goto(`${origin}/matches/`);
      await choose(PARTS.import, 'match.zip', zip);
    },

    /** Loads the replay of the library's only match, or of the one with this id. */
    async openReplay(id = '') {
      const link = [`${PARTS.match[0]}[href*="=${id}"]`] as Part;
      await tab.goto(await on(link, ({ href }: HTMLAnchorElement) => href));
    },

    foulWords: () => on(PARTS.foul, ({ textContent }: HTMLElement) => textContent),

    /** Moves the replay to `to`, and gives its picture once that is from no earlier than `from`. */
    async frameWithin({ from, to }: { from: number; to: number }) {
      await on(
        PARTS.timeline,
        (slider: HTMLInputElement, t) => {
          slider.valueAsNumber = t;
          return slider.dispatchEvent(new Event('input', { bubbles: true }));
        },
        to,
      );
      const address = await on(
        PARTS.video,
        (canvas: HTMLCanvasElement, from) => Number(canvas.dataset.t) >= from && canvas.toDataURL(),
        from,
      );
      return Buffer.from(address.split(',')[1], 'base64');
    },

    /** Takes the zip on its way to the disk, since each driver has its own way with downloads. */
    async saveZip() {
      await tab.run(() => {
        HTMLAnchorElement.prototype.click = function () {
          document.body.dataset.saved = this.href;
        };
      });
      await tap(PARTS.share);
      await tap(PARTS.saveZip);
      const address = await until('the zip', () =>
        tab.run(async () => {
          const { saved } = document.body.dataset;
          if (!saved) return null;
          const reader = new FileReader();
          reader.readAsDataURL(await (await fetch(saved)).blob());
          return new Promise<string>((done) => (reader.onload = () => done(`${reader.result}`)));
        }),
      );
      return Buffer.from(address.split(',')[1], 'base64');
    },
  };
}
