import { useId, useState } from 'react';
import { LEVEL, rungFor, type Rung } from '@/lib/games/rung';
import { MAX_WAIT_SECONDS, maxHandicap, type HouseRules } from '@/lib/games/speed';
import { STEPS } from '@/lib/games/speed/coach/ladder';
import { LEVEL_WORDS, rungWords } from '@/lib/log/rule-talk';
import { namesOf } from '@/lib/matches/match';
import { helpedIn, rulesBetween, rungBetween, withRung, type Chair } from '@/lib/players/chairs';
import { Button } from '../../ui/button';
import { Choice, numbers } from '../../ui/fields';

const RUNGS = [
  { key: 'turnSeconds', title: 'In turns', amount: 'Seconds for a turn', least: 3 },
  { key: 'waitSeconds', title: 'One waits', amount: 'Seconds to wait', least: 1 },
  { key: 'handicap', title: 'Fewer cards', amount: 'Cards passed over', least: 1 },
] as const;

const CHOSEN =
  'rounded-xl! px-2! leading-tight wrap-anywhere aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-page';

/** The lowest rung that these rules are on, in two or three words. */
export function rungTitle(rules: HouseRules, names: readonly string[]): string {
  if (rules.turnSeconds) return 'In turns';
  if (rules.waitSeconds) return `${names[+(rules.waitSeconds < 0)]} waits`;
  return rules.handicap ? `Fewer cards for ${names[+(rules.handicap > 0)]}` : 'Level';
}

export const rungRule = (rules: HouseRules, names: readonly string[]): string =>
  rungWords(rules, names).join(' ') || LEVEL_WORDS;

interface Props {
  rules: HouseRules;
  chairs: Chair[];
  onChange: (chairs: Chair[]) => void;
}

/** Who is helped, and how. The help is theirs alone, so it is never given to a guess. */
export function RungPicker({ rules, chairs, onChange }: Props) {
  const [named, setNamed] = useState<number | null>(null);
  const id = useId();
  const names = namesOf({ seats: chairs });
  const coached = chairs[0].coached === chairs[1].coached ? null : +chairs[1].coached;
  const learner = helpedIn(chairs) ?? named ?? coached;
  const rung = rungFor(rungBetween(chairs), learner ?? 0);
  const on = RUNGS.find(({ key }) => rung[key] > 0);

  /** The coach comes with a player's first step onto the ladder. */
  function give(place: number, chosen: Rung, isFirst = false): void {
    const pair = withRung(chairs, place, chosen);
    setNamed(place);
    onChange(isFirst ? pair.with(place, { ...pair[place], coached: true }) : pair);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <p id={`${id}-who`} className="font-semibold">
        Who needs a fair chance?
      </p>
      <div role="group" aria-labelledby={`${id}-who`} className="grid grid-cols-2 gap-2">
        {names.map((name, place) => (
          <Button
            key={place}
            aria-pressed={place === learner}
            className={CHOSEN}
            onClick={() => (on && place !== learner ? give(place, rung) : setNamed(place))}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      <p id={`${id}-rung`} className="mt-1 font-semibold">
        The ladder, from the most help to none
      </p>
      <div role="group" aria-labelledby={`${id}-rung`} className="grid grid-cols-2 gap-2">
        {RUNGS.map(({ key, title }, i) => (
          <Button
            key={key}
            aria-pressed={key === on?.key}
            disabled={learner === null}
            className={CHOSEN}
            onClick={() => {
              const step = STEPS.find((step) => step[key] > 0);
              if (step && learner !== null && key !== on?.key) give(learner, step, !on);
            }}
          >
            {i + 1}.{' '}
            {key === 'waitSeconds' && learner !== null ? `${names[1 - learner]} waits` : title}
          </Button>
        ))}
        <Button
          aria-pressed={!on}
          className={CHOSEN}
          onClick={() => on && give(learner ?? 0, LEVEL)}
        >
          {RUNGS.length + 1}. Level
        </Button>
      </div>
      <p role="status" aria-label="The rule" className="min-h-12 wrap-anywhere text-muted">
        {rungRule(rulesBetween(rules, chairs), names)}
      </p>
      {on && learner !== null && (
        <Choice
          label={on.amount}
          value={Math.min(rung[on.key], mostOf(on.key, rules))}
          options={numbers(on.least, mostOf(on.key, rules))}
          onChange={(amount) => give(learner, { ...rung, [on.key]: amount })}
        />
      )}
    </div>
  );
}

const mostOf = (key: keyof Rung, rules: HouseRules): number =>
  key === 'handicap' ? maxHandicap(rules) : MAX_WAIT_SECONDS;
