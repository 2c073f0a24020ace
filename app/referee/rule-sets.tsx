import { useState } from 'react';
import {
  deleteRules,
  rulesNameProblem,
  savedRulesIn,
  saveRules,
} from '@/lib/browser/storage/saved-rules';
import { rulesIn, settings } from '@/lib/browser/storage/settings';
import type { Game } from '@/lib/games/game';
import { isSame } from '@/lib/matches/same';
import { playerKey, tidyName } from '@/lib/players/players';
import { NameField } from '../players/name-field';
import { Button } from '../ui/button';
import { Choice } from '../ui/fields';
import { Alert } from '../ui/notice';
import { useStore } from '../ui/use-store';

const UNSAVED = { value: -1, name: 'Not saved' };

interface NamingProps {
  game: Game;
  taken: string[];
  onName: (name: string) => void;
  onCancel: () => void;
}

function Naming({ game, taken, onName, onCancel }: NamingProps) {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const replaces = taken.map(playerKey).includes(playerKey(name));
  return (
    <form
      className="grid grid-cols-[1fr_auto_auto] items-end gap-2 pb-2"
      onSubmit={(event) => {
        event.preventDefault();
        const refusal = rulesNameProblem(game, name);
        setProblem(refusal);
        if (!refusal) onName(tidyName(name));
      }}
    >
      <NameField label="Call these rules" name={name} autoFocus onChange={setName} />
      <Button type="submit">{replaces ? 'Replace' : 'Save'}</Button>
      <Button
        look="quiet"
        icon="close"
        aria-label="Don’t save"
        className="px-0!"
        onClick={onCancel}
      />
      {problem && <Alert className="col-span-full text-sm">{problem}</Alert>}
    </form>
  );
}

/** Chooses all the house rules at once: a preset, or a set that the family has saved. */
export function RuleSets({ game }: { game: Game }) {
  const chosen = useStore(settings);
  const [rules, own] = [rulesIn(chosen, game), savedRulesIn(chosen, game)];
  const sets = [...(game.rules.presets ?? []), ...own];
  // A backup can bring the same rules under a second name.
  const [picked, setPicked] = useState('');
  // Null until the form has been open. When it closes, the button takes the keyboard.
  const [naming, setNaming] = useState<boolean | null>(null);
  const alike = sets.filter((set) => isSame(set.rules, rules));
  const inUse = alike.find(({ name }) => name === picked) ?? alike.at(-1);
  const options = sets.map(({ name }, value) => ({ value, name }));

  function choose(index: number): void {
    if (!sets[index]) return;
    setPicked(sets[index].name);
    setNaming(null);
    settings.update({ [game.stored.rules]: sets[index].rules });
  }
  function save(name: string): void {
    saveRules(game, name, rules);
    setNaming(false);
  }

  return (
    <div>
      <Choice
        label="Set of rules"
        value={inUse ? sets.indexOf(inUse) : UNSAVED.value}
        options={inUse ? options : [UNSAVED, ...options]}
        onChange={choose}
      />
      {naming && !inUse ? (
        <Naming
          game={game}
          taken={own.map(({ name }) => name)}
          onName={save}
          onCancel={() => setNaming(false)}
        />
      ) : (
        // The button keeps its place, so that no switch beneath moves from under a finger.
        <div className="flex justify-end pb-2 text-sm">
          {inUse && own.includes(inUse) ? (
            <Button
              icon="bin"
              autoFocus={naming === false}
              onClick={() => deleteRules(game, inUse.name)}
            >
              Delete this set
            </Button>
          ) : (
            <Button disabled={!!inUse} autoFocus={naming === false} onClick={() => setNaming(true)}>
              Save as your own
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
