import {
  cardsDealt,
  MAX_SIDE_PILE,
  maxHandicap,
  type HouseRules,
} from '@/lib/games/speed/house-rules';
import { Choice, Toggle } from './fields';
import { MatchChoice } from './match-choice';

const LAST_STALLS = [
  { value: 'draw', name: 'It’s a draw' },
  { value: 'reshuffle', name: 'Reshuffle the centre' },
  { value: 'fewer-cards', name: 'Fewer cards wins' },
] as const;

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

interface Props {
  rules: HouseRules;
  /** As they are to be shown, by seat. */
  names: readonly string[];
  onChange: (rules: HouseRules) => void;
}

/** Offers only rules by which a game can be played. */
export function HouseRulesForm({ rules, names, onChange }: Props) {
  const change = (fields: Partial<HouseRules>) => {
    const next = { ...rules, ...fields };
    const most = maxHandicap(next.sidePileSize);
    onChange({ ...next, handicap: Math.max(-most, Math.min(most, next.handicap)) });
  };
  const most = maxHandicap(rules.sidePileSize);
  const deals = range(-most, most).map((handicap) => {
    const [first, second] = cardsDealt({ ...rules, handicap });
    const name = handicap ? `${names[0]} ${first}, ${names[1]} ${second}` : `${first} each`;
    return { value: handicap, name };
  });

  return (
    <div className="divide-y divide-line">
      <MatchChoice
        game="game"
        value={rules.winsNeeded}
        onChange={(winsNeeded) => change({ winsNeeded })}
      />
      <Toggle
        label="A card may go on its own rank"
        checked={rules.equalRanks}
        onChange={(equalRanks) => change({ equalRanks })}
      />
      <Choice
        label="Stuck with no flips left"
        value={rules.lastStall}
        options={LAST_STALLS}
        onChange={(lastStall) => change({ lastStall })}
      />
      <Choice
        label="Cards in each side pile"
        value={rules.sidePileSize}
        options={range(0, MAX_SIDE_PILE).map((value) => ({ value, name: `${value}` }))}
        onChange={(sidePileSize) => change({ sidePileSize })}
      />
      <Choice
        label="Cards to play"
        value={rules.handicap}
        options={deals}
        onChange={(handicap) => change({ handicap })}
      />
    </div>
  );
}
