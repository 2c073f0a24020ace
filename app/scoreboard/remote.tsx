import { useState, type ReactNode } from 'react';
import type { SecondScreen } from '@/lib/browser/pairing/second-screen';
import type { Correction } from '@/lib/log';
import type { Banner } from '../referee/banner';
import { CallList } from '../referee/call-list';
import { CorrectionDialog } from '../referee/correction-dialog';
import { Button } from '../ui/button';
import { Alert } from '../ui/notice';
import { CardAnswer } from '../ui/playing-card';
import { Unseen } from '../ui/unseen';
import { useStore } from '../ui/use-store';
import { Board, type BoardState } from './board';
import { Preview } from './preview';
import { RemoteControls } from './remote-controls';

interface Props {
  screen: SecondScreen;
  state: BoardState;
  /** Without them, questions can still be answered and top cards corrected. */
  controls: boolean;
  buttons: ReactNode;
}

/** The board of a screen that may send commands. */
export function Remote({ screen, state, controls, buttons }: Props) {
  const { sheet, names, match, logs, undoable, redoable } = state;
  const link = useStore(screen.link);
  const [chosen, setChosen] = useState<{ game: string; id: number } | null>(null);
  const game = `${match} ${logs.length} ${logs.at(-1)?.[0].t}`;
  const choose = (id: number) => setChosen({ game, id });
  const correct = (correction: Correction) => screen.command({ type: 'correct', correction });
  const correcting = sheet.lines.findLast(
    ({ call, status }) => chosen?.game === game && call.id === chosen.id && status === 'stands',
  )?.call;

  const answers = ({ answers: likely = [] }: Banner) => (
    <>
      <div className="flex flex-wrap items-center justify-center gap-2 empty:hidden">
        {likely.map((answer, i) => {
          const give = () => correct(answer.correction);
          if ('card' in answer) return <CardAnswer key={i} card={answer.card} onClick={give} />;
          return (
            <Button key={i} look={answer.first ? 'primary' : 'plain'} onClick={give}>
              {answer.words}
            </Button>
          );
        })}
        {(undoable !== null || redoable) && (
          <Button
            icon={redoable ? 'redo' : 'undo'}
            onClick={() => screen.command({ type: redoable ? 'redo' : 'undo' })}
          >
            {redoable ? 'Redo' : 'Undo'}
          </Button>
        )}
      </div>
      <Unseen key={JSON.stringify([likely, undoable])} />
    </>
  );

  return (
    <div className="flex flex-1 gap-x-6 gap-y-3 max-lg:flex-col">
      <div className="flex min-w-0 flex-3 flex-col gap-2 max-lg:min-h-[30rem]">
        <Board state={state} link={link} buttons={buttons} onCorrect={choose} answers={answers} />
        {link.problem && <Alert className="text-center lg:text-xl">{link.problem}</Alert>}
      </div>
      {controls && (
        <fieldset
          disabled={link.status !== 'live'}
          className="flex min-w-0 flex-col gap-2 lg:flex-[1.4]"
        >
          <Preview screen={screen} state={state} />
          <RemoteControls screen={screen} state={state} />
          <CallList
            lines={sheet.lines}
            names={names}
            onCorrect={choose}
            className="min-h-11 lg:flex-1"
          />
        </fieldset>
      )}
      {correcting && (
        <CorrectionDialog
          call={correcting}
          names={names}
          onTop={sheet.piles.some((pile) => pile.at(-1)?.id === correcting.id)}
          onCorrect={(correction) => {
            setChosen(null);
            correct(correction);
          }}
          onClose={() => setChosen(null)}
        />
      )}
    </div>
  );
}
