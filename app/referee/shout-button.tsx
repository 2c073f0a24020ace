import type { LiveMatch } from '@/lib/browser/session/live-match';
import { shoutProblem } from '@/lib/log';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';

/** Stands in for the shout, which the referee can't hear. The hand is whoever's laid the last card. */
export function ShoutButton({ match, shout }: { match: LiveMatch; shout: string }) {
  const { sheet } = useStore(match.state);
  return (
    <Button
      look="primary"
      large
      disabled={shoutProblem(sheet, null) !== null}
      onClick={() => match.correct({ type: 'hexal', seat: null })}
    >
      {shout}
    </Button>
  );
}
