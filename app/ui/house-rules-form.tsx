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
  onChange: (fields: Partial<HouseRules>) => void;
  /** A handicap is the players' own, and no rule of the house. */
  onHandicap: (handicap: number) => void;
}

/** Offers only rules by which a game can be played. */
export function HouseRulesForm({ rules, names, onChange: change, onHandicap }: Props) {
  const most = maxHandicap(rules.sidePileSize);
  const shares = cardsDealt(rules);
  const deals = range(-most, most).map((handicap) => {
    const [first, second] = cardsDealt({ ...rules, handicap });
    const name = handicap ? `${first} and ${second}` : `${first} each`;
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
      <div>
        <Choice
          label="Cards to play"
          value={rules.handicap}
          options={deals}
          onChange={onHandicap}
        />
        <p className="text-sm wrap-anywhere text-muted">
          {names[0]} gets {shares[0]}, and {names[1]} gets {shares[1]}.
        </p>
      </div>
    </div>
  );
}
