import type { LiveMatch } from '@/lib/browser/session/live-match';
import { adviceWords } from '@/lib/browser/session/set-up-talk';
import { useScreens } from '../games/screens-of';
import { Button } from '../ui/button';
import { Icon } from '../ui/icons';
import { useGame, useTerms } from '../ui/table-terms';
import { useStore } from '../ui/use-store';
import { OtherGameButtons } from './game-choice';

interface Props {
  match: LiveMatch;
  /** During a game nobody needs telling how to deal. */
  playing?: boolean;
  onTeachDeck?: () => void;
  onPlace?: () => void;
}

/** The one thing that would most help the referee to see. */
export function Advice({ match, playing, onTeachDeck, onPlace }: Props) {
  const [terms, { says }] = [useTerms(), useScreens()];
  const [piles, them] = useGame().piles > 1 ? ['piles', 'them'] : ['pile', 'it'];
  const all = useStore(match.view)?.advice ?? [];
  const { lost, result, gathered } = useStore(match.state).sheet;
  // A resumed game may have no side piles left to be found by.
  const resuming = playing && lost && !result && !gathered;
  const advice =
    all.find(({ kind }) => kind !== 'no-deal') ?? (playing && !resuming ? undefined : all[0]);
  if (!advice || match.exhibition) return null;
  const unfound = resuming && advice.kind === 'no-deal';
  return (
    <div
      role="status"
      aria-label="Advice"
      className="flex flex-wrap items-center gap-2.5 rounded-2xl border border-accent bg-surface px-3 py-2 text-sm font-medium lg:text-base"
    >
      <Icon name="warning" className="text-accent" />
      <p className="flex-1 basis-40">
        {unfound ? `I can’t find the ${piles}.` : adviceWords(advice, terms, says.unfound)}
      </p>
      {unfound && <Button onClick={onPlace}>Place {them} by hand</Button>}
      {advice.kind === 'other-deck' && <OtherGameButtons match={match} />}
      {advice.kind === 'unsure-deck' && onTeachDeck && (
        <Button onClick={onTeachDeck}>Teach it this deck</Button>
      )}
    </div>
  );
}
