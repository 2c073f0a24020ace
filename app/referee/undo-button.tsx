import type { LiveMatch } from '@/lib/browser/session/live-match';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';

/** Undoes the correction that was just made, and then offers to make it again. */
export function UndoButton({ match }: { match: LiveMatch }) {
  const { undoable, redoable } = useStore(match.state);
  if (undoable === null && !redoable) return null;
  return (
    <Button
      icon={redoable ? 'redo' : 'undo'}
      onClick={() => (redoable ? match.redo() : match.undo())}
    >
      {redoable ? 'Redo' : 'Undo'}
    </Button>
  );
}
