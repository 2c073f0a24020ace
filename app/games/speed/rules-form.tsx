import { giveHandicap } from '@/lib/browser/session/chosen-table';
import { cardsDealt, MAX_SIDE_PILE, maxHandicap } from '@/lib/games/speed/house-rules';
import type { HouseRules } from '@/lib/games/speed/house-rules';
import { namesOf } from '@/lib/matches/match';
import { rulesBetween } from '@/lib/players/chairs';
import { useChairs } from '../../players/use-players';
import { Choice, numbers, Toggle } from '../../ui/fields';

const LAST_STALLS = [
  { value: 'draw', name: 'It’s a draw' },
  { value: 'reshuffle', name: 'Reshuffle the centre' },
  { value: 'fewer-cards', name: 'Fewer cards wins' },
] as const;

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

  return (
    <>
      <Toggle
        label="A card may go on its own rank"
        checked={rules.equalRanks}
        onChange={(equalRanks) => onChange({ equalRanks })}
      />
      <Choice
        label="Stuck with no flips left"
        value={rules.lastStall}
        options={LAST_STALLS}
        onChange={(lastStall) => onChange({ lastStall })}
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
