import { useState } from 'react';
import { rulesOf } from '@/lib/browser/session/evening-seats';
import { typeIn } from '@/lib/browser/storage/evening-games';
import { settings } from '@/lib/browser/storage/settings';
import type { Evening, Member } from '@/lib/evening/evening';
import { pairKey, type PlayedGame } from '@/lib/records/games';
import { endWords } from '@/lib/records/words';
import { refusalWords, timeWords } from '../matches/match-words';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Choice, numbers, Toggle } from '../ui/fields';
import { Alert } from '../ui/notice';
import { useStore } from '../ui/use-store';

interface Props {
  evening: Evening;
  members: Member[];
  /** The two whose turn it is. */
  due: Member[] | null;
  games: PlayedGame[];
  onClose: () => void;
}

const keyOf = (pair: Member[]): string => pairKey(pair.map(({ who }) => who));

/** Takes the result of a match that this camera didn't see. */
export function TypeInDialog({ evening, members, due, games, onClose }: Props) {
  const rules = rulesOf(evening, useStore(settings));
  const [pair, setPair] = useState(due ?? members.slice(0, 2));
  const [conceded, setConceded] = useState(0);
  const [forfeit, setForfeit] = useState(false);
  const [saving, setSaving] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);
  const options = members.map(({ who, name }) => ({ value: who, name }));
  const listed = games.findLast(({ who, outcome }) => outcome && pairKey(who) === keyOf(pair));

  function choose(place: number, chosen: string): void {
    if (pair[1 - place].who === chosen) return setPair(pair.toReversed());
    setPair(pair.with(place, members.find(({ who }) => who === chosen) ?? pair[place]));
  }
  function save(winner: number | null): void {
    setSaving(true);
    const isTurn = winner !== null && !!due && keyOf(due) === keyOf(pair);
    const seats = pair.map(({ seat }) => seat);
    typeIn(evening, { seats, rules, winner, conceded, forfeit, isTurn }).then(onClose, (error) => {
      setSaving(false);
      setTrouble(refusalWords(error));
    });
  }

  return (
    <Dialog title="Type in a result" onClose={onClose}>
      <p className="text-muted">For a second table, a forfeit or a flat battery.</p>
      <div className="divide-y divide-line">
        {['Player', 'Against'].map((label, place) => (
          <Choice
            key={label}
            label={label}
            value={pair[place].who}
            options={options}
            onChange={(who) => choose(place, who)}
          />
        ))}
        {rules.winsNeeded > 1 && (
          <Choice
            label="Games that the loser won"
            value={conceded}
            options={numbers(0, rules.winsNeeded - 1)}
            onChange={setConceded}
          />
        )}
        <Toggle label="The loser gave it up" checked={forfeit} onChange={setForfeit} />
      </div>
      <p role="status" className="mb-3 min-h-10 text-sm wrap-anywhere text-muted">
        {listed &&
          `Their game of ${timeWords(listed.match)} is listed already: ${endWords(listed.outcome, listed.names)}. Type in only another one.`}
      </p>
      <div className="grid grid-cols-2 gap-2 wrap-anywhere">
        {pair.map(({ who, name }, seat) => (
          <Button key={who} look="primary" disabled={saving} onClick={() => save(seat)}>
            {name} won
          </Button>
        ))}
        <Button className="col-span-2" disabled={saving || forfeit} onClick={() => save(null)}>
          A draw
        </Button>
      </div>
      {trouble && <Alert className="mt-3">{trouble}</Alert>}
    </Dialog>
  );
}
