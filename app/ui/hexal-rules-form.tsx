import { MAX_PLAYERS, MIN_PLAYERS, type HexalRules } from '@/lib/games/hexal/house-rules';
import { Choice, Toggle } from './fields';
import { MatchChoice } from './match-choice';

const PLAYERS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, i) => ({
  value: MIN_PLAYERS + i,
  name: `${MIN_PLAYERS + i}`,
}));

export function PlayersChoice(props: { value: number; onChange: (players: number) => void }) {
  return <Choice label="Players" options={PLAYERS} {...props} />;
}

interface Props {
  rules: HexalRules;
  onChange: (rules: HexalRules) => void;
}

/** The house rules of Hexal Speed. The number of players is chosen where they sit down. */
export function HexalRulesForm({ rules, onChange }: Props) {
  return (
    <div className="divide-y divide-line">
      <MatchChoice
        game="round"
        value={rules.winsNeeded}
        onChange={(winsNeeded) => onChange({ ...rules, winsNeeded })}
      />
      <Toggle
        label="Never more than six in hand"
        checked={rules.sixAtMost}
        onChange={(sixAtMost) => onChange({ ...rules, sixAtMost })}
      />
    </div>
  );
}
