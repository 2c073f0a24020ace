import { giveHandicap } from '@/lib/browser/session/chosen-table';
import {
  cardsDealt,
  HAND_SIZES,
  handSize,
  MAX_SIDE_PILE,
  maxHandicap,
} from '@/lib/games/speed/house-rules';
import type { HouseRules } from '@/lib/games/speed/house-rules';
import { secondCount } from '@/lib/log/phrases';
import { namesOf } from '@/lib/matches/match';
import { rulesBetween } from '@/lib/players/chairs';
import { useChairs } from '../../players/use-players';
import { Choice, numbers, Toggle } from '../../ui/fields';

const LAST_STALLS = [
  { value: 'draw', name: 'It’s a draw' },
  { value: 'reshuffle', name: 'Reshuffle the centre' },
  { value: 'turn-over', name: 'Turn the piles over' },
  { value: 'fewer-cards', name: 'Fewer cards wins' },
] as const;

const SWITCHES = [
  ['jokers', 'Jokers are wild'],
  ['noWrap', 'No wrap between king and ace'],
  ['runs', 'A run may go down in one trip'],
  ['slap', 'The winner must slap the piles'],
] as const;

const PENALTY_SECONDS = [0, 2, 3, 5, 10];

interface Props {
  rules: HouseRules;
  onChange: (changes: Partial<HouseRules>) => void;
}

/** Offers only rules by which a game can be played. A handicap is the players' own, and no rule of the house. */
export function HouseRulesForm({ rules, onChange }: Props) {
  const chairs = useChairs(rules);
  const [names, dealt] = [namesOf({ seats: chairs }), rulesBetween(rules, chairs)];
  const most = maxHandicap(rules);
  const shares = cardsDealt(dealt);
  const deals = numbers(-most, most).map(({ value }) => {
    const [first, second] = cardsDealt({ ...rules, handicap: value });
    return { value, name: value ? `${first} and ${second}` : `${first} each` };
  });
  const { penaltySeconds = 0 } = rules;
  // A backup may bring a penalty that is not on the list.
  const penalties = [...new Set([...PENALTY_SECONDS, penaltySeconds])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, name: value ? `Wait ${secondCount(value)}` : 'None' }));

  return (
    <>
      <Toggle
        label="A card may go on its own rank"
        checked={rules.equalRanks}
        onChange={(equalRanks) => onChange({ equalRanks })}
      />
      {SWITCHES.map(([rule, label]) => (
        <Toggle
          key={rule}
          label={label}
          checked={!!rules[rule]}
          onChange={(on) => onChange({ [rule]: on || undefined })}
        />
      ))}
      <Choice
        label="Penalty for a foul"
        value={penaltySeconds}
        options={penalties}
        onChange={(seconds) => onChange({ penaltySeconds: seconds || undefined })}
      />
      <Choice
        label="Stuck with no flips left"
        value={rules.lastStall}
        options={LAST_STALLS}
        onChange={(lastStall) => onChange({ lastStall })}
      />
      <Choice
        label="Cards in hand"
        value={handSize(rules)}
        options={numbers(HAND_SIZES.fewest, HAND_SIZES.most)}
        onChange={(cards) => onChange({ handSize: cards === HAND_SIZES.usual ? undefined : cards })}
      />
      <Choice
        label="Cards in each side pile"
        value={rules.sidePileSize}
        options={numbers(0, MAX_SIDE_PILE)}
        onChange={(sidePileSize) => onChange({ sidePileSize })}
      />
      <div>
        <Choice
          label="Cards to play"
          value={dealt.handicap}
          options={deals}
          onChange={(handicap) => giveHandicap(rules, handicap)}
        />
        <p className="text-sm wrap-anywhere text-muted">
          {names[0]} gets {shares[0]}, and {names[1]} gets {shares[1]}.
        </p>
      </div>
    </>
  );
}
