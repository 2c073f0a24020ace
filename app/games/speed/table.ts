import type { HouseRules } from '@/lib/games/speed';
import { deckWords, rowWords } from '@/lib/games/speed/coach/rulebook';
import { capital } from '@/lib/log';
import type { TableScreens } from '../screens';
import { TableCoach } from './coach-settings';
import { SpeedDeal } from './deal-diagram';
import { FairGameButton } from './fair-game';
import { FalseStalls } from './false-stalls';
import { NextStep } from './next-step';
import { HouseRulesForm } from './rules-form';
import { SpeedScoreboard, TwoPiles } from './scoreboard';

export const SPEED_TABLE: TableScreens<HouseRules> = {
  words: (rules) => ({
    sought: 'deal',
    howToDeal: `${capital(deckWords(rules))}, all face down. Leave two fingers’ width between the ${rowWords(rules)} in the middle.`,
    todo: 'Deal the cards',
    awaited: 'Waiting for the deal',
    ready: 'Ready. Turn the centre cards.',
    hint: `The ${rowWords(rules)} light up as they are found.`,
    unfound: `No deal yet. Lay ${rowWords(rules)} in a row, apart, and take your hands away. With a bare centre, just turn the first cards.`,
    needed: `The referee needs to see ${rowWords(rules)} in a row, with no hands over them, and then the game.`,
    place: 'Place the piles by hand',
    move: 'Move the piles',
    placing: [
      'Place the piles',
      'Drag each handle onto its stack, or move it with the arrow keys.',
    ],
  }),
  stacks: [
    { role: 'side', index: 0, name: 'Left side pile', tag: 'side' },
    { role: 'centre', index: 0, name: 'Left centre pile', tag: 'centre' },
    { role: 'centre', index: 1, name: 'Right centre pile', tag: 'centre' },
    { role: 'side', index: 1, name: 'Right side pile', tag: 'side' },
  ],
  bare: 'back',
  Deal: SpeedDeal,
  RulesForm: HouseRulesForm,
  RefereeForm: TableCoach,
  FairGame: FairGameButton,
  NextStep,
  Scoreboard: SpeedScoreboard,
  DrawnTable: TwoPiles,
  Review: FalseStalls,
};
