import { useState, type FormEvent } from 'react';
import { progress } from '@/lib/browser/progress-store';
import { LONGEST_NAME, settings } from '@/lib/browser/settings';
import { playerKey } from '@/lib/matches/match';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { useStore } from '../ui/use-store';
import { useLearner } from './use-learner';

function LearnerDialog({ onClose }: { onClose: () => void }) {
  const { learners } = useStore(progress.state);
  const { names } = useStore(settings);
  const [typed, setTyped] = useState('');
  const everyone = [...names, ...learners.map(({ name }) => name)].filter(playerKey);
  const known = [...new Map(everyone.map((name) => [playerKey(name), name])).values()].sort();

  function choose(name: string): void {
    progress.choose(name);
    onClose();
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (typed.trim()) choose(typed);
  }

  return (
    <Dialog title="Who is learning?" onClose={onClose}>
      <div className="mb-4 flex flex-wrap gap-2 empty:hidden">
        {known.map((name) => (
          <Button key={name} large className="wrap-anywhere" onClick={() => choose(name)}>
            {name}
          </Button>
        ))}
        {learners.some(({ name }) => !name) && known.length > 0 && (
          <Button large onClick={() => choose('')}>
            No name
          </Button>
        )}
      </div>
      <form onSubmit={submit} className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          label={known.length > 0 ? 'Someone new' : 'Your name'}
          value={typed}
          maxLength={LONGEST_NAME}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" look="primary" disabled={!typed.trim()}>
          That’s me
        </Button>
      </form>
    </Dialog>
  );
}

/** Shows whose stars these are, and changes it. */
export function LearnerButton() {
  const { name } = useLearner();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="person" className="max-w-full" onClick={() => setOpen(true)}>
        <span className="truncate">
          {name && <span className="sr-only">Who is learning? </span>}
          {name || 'Who is learning?'}
        </span>
      </Button>
      {open && <LearnerDialog onClose={() => setOpen(false)} />}
    </>
  );
}
