import type { ReactNode } from 'react';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { Button } from '../ui/button';
import { Icon } from '../ui/icons';
import { CardAnswer } from '../ui/playing-card';
import { Unseen } from '../ui/unseen';
import { useStore } from '../ui/use-store';
import { bannerFor } from './banner';
import { UndoButton } from './undo-button';
import { WaitLine } from './wait-line';

export const LOOKS = {
  calm: 'bg-surface',
  asking: 'paper bg-surface text-ink',
  foul: 'bg-alarm text-white',
  result: 'paper bg-accent text-on-accent',
};

export function Waits({ match }: { match: LiveMatch }) {
  return <WaitLine sheet={useStore(match.state).sheet} waits={useStore(match.timekeeper.waits)} />;
}

/** The referee's latest words, with the answers that the players are likely to give. */
export function CallBanner({ match, children }: { match: LiveMatch; children?: ReactNode }) {
  const { viewfinder } = match.lookout;
  const state = useStore(match.state);
  const beat = useStore(match.voice.beat);
  const { ended, source } = useStore(viewfinder.state);
  const { words, look, icon, note, answers } = bannerFor(state, ended ? 'ended' : source.kind);
  const size =
    look === 'result'
      ? 'text-4xl lg:text-6xl short:text-3xl'
      : 'text-2xl lg:text-4xl short:text-xl';

  return (
    <div
      className={`relative flex min-h-33 flex-wrap content-center items-center justify-center gap-x-5 gap-y-2 rounded-2xl px-3 py-2 text-center lg:min-h-36 lg:px-6 short:min-h-24 ${LOOKS[look]}`}
    >
      <div role="status" aria-label="Latest call" className="min-w-0">
        <p className={`font-display leading-tight font-bold text-balance wrap-anywhere ${size}`}>
          {icon && <Icon name={icon} className="mr-2 inline align-[-0.2em]" />}
          {words}
        </p>
        {note && <p className="lg:text-xl">{note}</p>}
      </div>
      {beat !== null && (
        <p aria-hidden className="w-full text-4xl font-bold lg:text-6xl">
          {beat || 'Flip!'}
        </p>
      )}
      <div className="flex flex-wrap items-center justify-center gap-2 empty:hidden">
        {answers?.map((answer, i) => {
          const give = () => match.correct(answer.correction);
          return 'card' in answer ? (
            <CardAnswer key={i} card={answer.card} onClick={give} />
          ) : (
            <Button key={i} look={answer.first ? 'primary' : 'plain'} onClick={give}>
              {answer.words}
            </Button>
          );
        })}
        <UndoButton match={match} />
        {children}
      </div>
      <Unseen key={JSON.stringify([answers, state.undoable])} />
    </div>
  );
}
