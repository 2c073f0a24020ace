import { useEffect, useMemo, useState } from 'react';
import { keepAwake } from '@/lib/browser/capture/wake-lock';
import type { ScreenState } from '@/lib/browser/pairing/screen-state';
import type { Link, SecondScreen } from '@/lib/browser/pairing/second-screen';
import { foldLog } from '@/lib/log';
import { Button } from '../ui/button';
import { TableTerms } from '../ui/table-terms';
import { useStore } from '../ui/use-store';
import { Board, LINK_WORDS, type BoardState } from './board';
import styles from './board.module.css';
import { Remote } from './remote';
import { SpeakButton } from './speak-button';

const WAITING: Record<Link['status'], string> = {
  live: '',
  away: 'Start the camera on the paired device, and the match appears here.',
  cut: 'This screen tries again by itself. Is the server running?',
  ended: 'The camera’s device has ended it.',
};

interface Props {
  screen: SecondScreen;
  overlay?: boolean;
  onUnpair?: () => void;
}

function Match({ screen, shown, overlay, onUnpair }: Props & { shown: ScreenState }) {
  const link = useStore(screen.link);
  const [controls, setControls] = useState(false);
  const { rules, logs } = shown;
  const sheet = useMemo(() => foldLog(rules, logs.at(-1) ?? []), [rules, logs]);
  const state: BoardState = { ...shown, sheet, seats: [] };
  if (overlay) {
    return (
      <section
        className={`felt mt-auto flex min-h-[34rem] w-full max-w-3xl flex-col gap-2 rounded-3xl p-4 [zoom:0.5] ${styles.overlay} ${styles.board} ${styles.large}`}
      >
        <Board state={state} link={link} />
      </section>
    );
  }
  const buttons = (
    <>
      {screen.isRemote && (
        <>
          <SpeakButton screen={screen} />
          <Button icon="settings" onClick={() => setControls(!controls)}>
            {controls ? 'Scoreboard only' : 'Remote'}
          </Button>
        </>
      )}
      {onUnpair && (controls || !screen.isRemote || link.status !== 'live') && (
        <Button onClick={onUnpair}>Unpair</Button>
      )}
    </>
  );
  return (
    <section
      className={`felt flex flex-1 flex-col gap-2 rounded-3xl p-3 lg:px-6 ${styles.board} ${controls ? '' : styles.large}`}
    >
      {screen.isRemote ? (
        <Remote screen={screen} state={state} controls={controls} buttons={buttons} />
      ) : (
        <Board state={state} link={link} buttons={buttons} />
      )}
    </section>
  );
}

/** The match, or why there is none to show. */
export function PairedScreen(props: Props) {
  const { screen, overlay, onUnpair } = props;
  const [shown, { status, refusal }] = [useStore(screen.shown), useStore(screen.link)];
  useEffect(() => keepAwake(), []);
  if (shown && status !== 'ended') {
    return (
      <TableTerms rules={shown.rules} deck={shown.deck}>
        <h1 className="sr-only">Scoreboard</h1>
        <Match {...props} shown={shown} />
      </TableTerms>
    );
  }
  if (overlay)
    return <h1 className={`sr-only ${styles.overlay} ${styles.board}`}>{LINK_WORDS[status]}</h1>;
  return (
    <section
      className={`felt flex flex-1 flex-col items-center justify-center gap-4 rounded-3xl p-5 text-center ${styles.large}`}
    >
      <h1 className="text-3xl lg:text-5xl">{LINK_WORDS[status]}</h1>
      <p role="status" className="text-lg text-muted">
        {refusal ?? WAITING[status]}
      </p>
      {onUnpair && (
        <Button onClick={onUnpair}>{status === 'ended' ? 'Pair again' : 'Unpair'}</Button>
      )}
    </section>
  );
}
