import * as z from 'zod/mini';
import type { Deck } from '../deck';
import { hexalCardName, parseHexalCard } from './card-names';
import { HEXAL_CARDS } from './cards';

const six = (item: z.ZodMiniString<string>) => z.array(item).check(z.length(6));
const names = six(z.string().check(z.maxLength(200)));

export const HEXAL_DECK: Deck = {
  id: 'hexal',
  cards: HEXAL_CARDS,
  back: 'hexal-back',
  judged: (card) => card,
  name: hexalCardName,
  shortName: hexalCardName,
  label: hexalCardName,
  parse: parseHexalCard,
  examples: 'blue pinwheel 5',
  networks: (taught) =>
    taught ? ['finder', 'hexal-locator', 'hexal'] : ['finder', 'own-deck-locator', 'own-deck'],
  bought: {
    style: z.object({
      names: z.object({ colour: names, shape: names, number: names }),
      inks: six(z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/))),
    }),
  },
};
