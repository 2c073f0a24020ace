import type { HexalRules } from '@/lib/games/hexal';
import { Toggle } from '../../ui/fields';
import { SettingToggle } from '../../ui/setting-toggle';
import type { TableScreens } from '../screens';
import { HexalDeal } from './deal-diagram';
import { Hands, HexalScoreboard } from './scoreboard';

export const HEXAL_TABLE: TableScreens<HexalRules> = {
  words: () => ({
    sought: 'target',
    howToDeal:
      'Give each player 24 cards, six of them in hand. Seat 1 is at the bottom of the picture, and the others follow clockwise.',
    todo: 'Deal, then turn a target',
    awaited: 'Waiting for a target',
    ready: 'Ready. Turn a target.',
    unfound: 'No target yet. Turn one up in the middle of the picture.',
    needed: 'The referee needs to see a Hexal card turned up near the middle of the picture.',
    place: 'Seat the players by hand',
    move: 'Move the seats',
    placing: [
      'Seat the players',
      'Drag each name towards where that player sits, or move it with the arrow keys. Move the pile only if it isn’t found.',
    ],
  }),
  stacks: [{ role: 'centre', index: 0, name: 'The pile', tag: 'pile' }],
  bare: 'empty',
  shout: 'Hexal!',
  Deal: HexalDeal,
  RulesForm: ({ rules, onChange }) => (
    <Toggle
      label="Never more than six in hand"
      checked={rules.sixAtMost}
      onChange={(sixAtMost) => onChange({ sixAtMost })}
    />
  ),
  RefereeForm: () => <SettingToggle label="Say the matching value" setting="sayMatch" />,
  Scoreboard: HexalScoreboard,
  DrawnTable: ({ piles, ...hands }) => (
    <>
      <Hands {...hands} />
      {piles[0]}
    </>
  ),
};
