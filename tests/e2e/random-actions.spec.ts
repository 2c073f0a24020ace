import { expect, test, type Locator, type Page } from '@playwright/test';
import { seededRandom } from '../../lib/games/random';
import { released } from '../support/released';
import { deviceWith, matchOf, PHONE, storedOn } from './support/device';
import { tapOn } from './support/finger';
import { fits, learnerAt, rankFrom } from './support/learner';
import { placeOf } from './support/players';

const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = Number(process.env.ACTIONS ?? 200);
const RIVALS = ['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida'];
const LESSONS = { twins: 'Twins', 'two-piles': 'Two piles', 'up-or-down': 'One up, one down' };
const TOGGLES = { ticks: 'A tick for each card', video: 'Record video of the table' };

test.use({
  ...PHONE,
  storageState: ({ baseURL }, use) =>
    use(
      deviceWith(baseURL!, { matches: RIVALS.map((name) => matchOf('Ada', name)), extras: true }),
    ),
});

const random = seededRandom(SEED);
const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];

/** What is stored, with the seats by name alone, in whichever form the settings are. */
async function heldOn(page: Page) {
  const { settings, ...stored } = await storedOn(page);
  const { names, hexalNames, coached, chairs, hexalChairs, rules, ...rest } = settings;
  const seated = {
    chairs: names ?? chairs.map(({ name }) => name),
    hexalChairs: hexalNames ?? hexalChairs.map(({ name }) => name),
  };
  return { ...stored, settings: { ...rest, ...seated, rules: { ...rules, handicap: 0 } } };
}

type Stored = Awaited<ReturnType<typeof heldOn>>;
type Actions = Record<string, false | (() => Promise<unknown>)>;

/** One tab. Each action changes `asked`, the record of all that the players have asked for. */
function tabOn(page: Page, asked: Stored) {
  const learner = learnerAt(page);
  const { button } = learner;
  const tap = (control: Locator) => tapOn(control, ...anyOf([[], [], [150], [300]]));
  const inDialog = async (opener: string | RegExp, work: () => Promise<unknown>) => {
    await tap(button(opener));
    await work();
    await tap(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
  };
  const follow = async (link: Locator, address: RegExp) => {
    await tap(link);
    await page.waitForURL(address);
  };
  const idsIn = (binned: boolean) =>
    Object.keys(asked.matches).filter((id) => asked.matches[id].binned === binned);
  const titleOf = (id: string) => id.replace('-', ' v ');
  let learning: string = released('progress.json').current;

  const library = (): Actions => ({
    delete:
      idsIn(false).length > 2 &&
      (async () => {
        const id = anyOf(idsIn(false));
        await tap(button(`Delete ${titleOf(id)}`));
        await expect(page.getByText(`${titleOf(id)} is in the bin`)).toBeVisible();
        const undone = random() < 0.3;
        await tap(button(undone ? 'Undo' : 'Close'));
        asked.matches[id].binned = !undone;
      }),
    'put back':
      idsIn(true).length > 0 &&
      (() => {
        const id = anyOf(idsIn(true));
        asked.matches[id].binned = false;
        return inDialog(/^Bin/, () => tap(button(`Put back ${titleOf(id)}`)));
      }),
    'empty the bin':
      idsIn(true).length > 1 &&
      (() =>
        inDialog(`Bin (${idsIn(true).length})`, async () => {
          await tap(button('Empty the bin'));
          await tap(button('Delete for good'));
          await expect(page.getByText('The bin is empty')).toBeVisible();
          for (const id of idsIn(true)) delete asked.matches[id];
        })),
    // The two tabs should often have the same match open.
    replay: () =>
      follow(page.getByRole('link', { name: titleOf(anyOf(idsIn(false).slice(0, 2))) }), /replay/),
  });

  function replay(id: string): Actions {
    const match = asked.matches[id];
    if (!match) return {};
    if (match.binned)
      return { 'put it back': () => ((match.binned = false), tap(button('Put it back'))) };
    const { corrections } = match;
    const undone = corrections.at(-1) === 'strike';
    const makes = (type: string, control: Locator) => (corrections.push(type), tap(control));
    return {
      correct: async () => {
        if (!(await button('A draw').isVisible())) await tap(page.getByText('Agree on another'));
        await makes('result', button(anyOf(['Ada won', 'A draw'])));
      },
      undo: corrections.length > 0 && !undone && (() => makes('strike', button('Undo').last())),
      redo: undone && (() => makes('result', button('Redo').last())),
    };
  }

  const settingsBy = (opener: string): Actions => ({
    setting: () => {
      const [key, label] = anyOf(Object.entries(TOGGLES));
      return inDialog(opener, async () => {
        await expect(page.getByLabel(label)).toBeChecked({ checked: asked.settings[key] });
        asked.settings[key] = !asked.settings[key];
        await tap(page.getByLabel(label));
      });
    },
  });

  const referee = (): Actions => ({
    ...settingsBy('Rules and sound'),
    name: async () => {
      const [seat, name] = [anyOf([0, 1]), anyOf(RIVALS)];
      const { chairs } = asked.settings;
      const place = placeOf(page, seat ? 'Far player' : 'Near player');
      await expect(place).toHaveText(chairs[seat]);
      await tap(place);
      await tap(button(name));
      if (chairs[1 - seat] === name) chairs.reverse();
      else chairs[seat] = name;
    },
    ends: async () => {
      await expect(placeOf(page, 'Near player')).toHaveText(asked.settings.chairs[0]);
      asked.settings.chairs.reverse();
      await tap(button('Change ends'));
    },
  });

  const course = (): Actions => ({
    ...settingsBy('House rules and sound'),
    learner: async () => {
      await tap(button(`Who is learning? ${learning}`));
      await tap(button((learning = anyOf(['Sam', 'Zoë']))));
    },
    lesson: () => {
      const [id, title] = anyOf(Object.entries(LESSONS));
      return follow(page.getByRole('link', { name: title }), new RegExp(id));
    },
  });

  const lesson = (id: string): Actions => ({
    finish: async () => {
      if (await button('Again').isVisible()) await tap(button('Again'));
      await page.getByRole('group', { name: 'Your hand' }).waitFor();
      while (!(await button('Again').isVisible())) {
        // The released settings let a card go on its own rank.
        await learner.play((card, top) => fits(card, top) || card.startsWith(rankFrom(top, 0)));
        await tap(button('Next'));
      }
      const record = asked.learners[learning];
      record.stars = [...new Set([...record.stars, id])].sort();
    },
  });

  const anywhere = async (): Promise<Actions> => ({
    go: () => {
      const name = anyOf(['Matches', 'Referee', 'Learn']);
      const link = page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name });
      return follow(link, new RegExp(`/${name}/$`, 'i'));
    },
    reload: () => page.reload(),
    back: (await page.evaluate('navigation.canGoBack')) && (() => page.goBack()),
  });

  function here(): Actions {
    const { pathname, searchParams } = new URL(page.url());
    const [, section, part] = pathname.split('/');
    if (section === 'matches') return part ? replay(searchParams.get('id')!) : library();
    if (section === 'learn') return part ? lesson(part) : course();
    return referee();
  }

  return async function anyAction(tried: Set<string>) {
    const possible = (actions: Actions) => Object.entries(actions).filter(([, act]) => act);
    const own = possible(here());
    const untried = own.filter(([name]) => !tried.has(name));
    if (untried.length > 0) return anyOf(untried);
    return anyOf(own.length > 0 && random() < 0.45 ? own : possible(await anywhere()));
  };
}

test('random actions in two tabs change only what they were meant to', async ({ context }) => {
  test.setTimeout(15_000 * ACTIONS);
  context.setDefaultTimeout(30_000);
  const pages = [await context.newPage(), await context.newPage()];
  await Promise.all([pages[0].goto('/matches/'), pages[1].goto('/learn/')]);
  await pages[0].getByRole('list', { name: 'Matches' }).waitFor();
  const asked = await heldOn(pages[0]);
  const tabs = pages.map((page) => tabOn(page, asked));

  const tried = new Set<string>();
  for (let step = 1; step <= ACTIONS; step++) {
    const tab = anyOf([0, 1]);
    // A tab at the back gets few frames, and Playwright waits for frames before each tap.
    await pages[tab].bringToFront();
    const [name, act] = await tabs[tab](tried);
    tried.add(name);
    await test.step(`seed ${SEED}, action ${step}: ${name} in tab ${tab + 1}`, async () => {
      await act();
      await expect.poll(() => heldOn(pages[1 - tab]), { intervals: [20] }).toEqual(asked);
    });
  }
  const wanted = ['delete', 'correct', 'undo', 'redo', 'finish', 'setting', 'reload', 'back'];
  if (!process.env.ACTIONS) expect([...tried]).toEqual(expect.arrayContaining(wanted));
});
