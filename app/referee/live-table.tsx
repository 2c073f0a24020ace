import { useState, type ReactNode } from 'react';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { useScreens } from '../games/screens-of';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { TroubleNotice, useTrouble } from '../ui/trouble-notice';
import { useStore } from '../ui/use-store';
import { Advice } from './advice';
import { CallBanner, Waits } from './call-banner';
import { CallList } from './call-list';
import { CorrectionDialog } from './correction-dialog';
import { Handles, PlacingPanel } from './handles';
import styles from './live-table.module.css';
import { firstHandles, placeHandles, type Handle } from './placing';
import { RuleOffer } from './rule-offer';
import { SetUpPanel } from './set-up-panel';
import { ShoutButton } from './shout-button';
import { TableControls } from './table-controls';
import { TableMenu } from './table-menu';
import { TablePicture } from './table-picture';

interface Props {
  match: LiveMatch;
  onLeave: () => void;
  onTeachDeck?: () => void;
  /** Buttons offered when the camera or video is of no use. */
  waysOut?: ReactNode;
  /** More buttons beside Pause, during a game. */
  controls?: ReactNode;
  /** Buttons beside a game's result. */
  afterGame?: ReactNode;
  /** Beneath it: what might change for the next game. */
  offers?: ReactNode;
}

/** The referee at work: set-up, play and the result. */
export function LiveTable({
  match,
  onLeave,
  onTeachDeck,
  waysOut,
  controls,
  afterGame,
  offers,
}: Props) {
  const { lookout } = match;
  const { sheet, names, logs, rules, score, coached } = useStore(match.state);
  const { width, ended } = useStore(lookout.viewfinder.state);
  const { Scoreboard, says, shout } = useScreens();
  const trouble = useTrouble(lookout);
  const [places, setPlaces] = useState<Handle[] | null>(null);
  const [menu, setMenu] = useState(false);
  // Ids start again with each game, so the call being corrected is known by its deal too.
  const [chosen, setChosen] = useState<{ deal: unknown; id: number } | null>(null);

  const deal = logs.at(-1)?.[0];
  const choose = (id: number) => setChosen({ deal, id });
  const correcting = sheet.lines.findLast(
    ({ call, status }) => chosen?.deal === deal && call.id === chosen?.id && status === 'stands',
  )?.call;
  const playing = sheet.lines.length > 0 && !places;
  const startPlacing = () => setPlaces(firstHandles(match));
  const waysOutAndBack = (
    <>
      {waysOut}
      <Button onClick={onLeave}>Go back</Button>
    </>
  );

  const notice = (
    <TroubleNotice lookout={lookout} className="m-auto">
      {waysOutAndBack}
    </TroubleNotice>
  );
  if (trouble && !width && !playing)
    return <div className="felt flex flex-1 rounded-3xl p-3">{notice}</div>;

  function panel(): ReactNode {
    if (trouble && !playing) return notice;
    if (places) {
      return (
        <PlacingPanel onPlace={() => placeHandles(match, places)} onClose={() => setPlaces(null)} />
      );
    }
    if (playing) {
      return (
        <>
          <Scoreboard
            sheet={sheet}
            names={names}
            wins={rules.winsNeeded > 1 ? score.wins : undefined}
            coached={coached.includes(true)}
            onCorrect={choose}
          />
          {trouble ? (
            notice
          ) : (
            <>
              <Advice match={match} playing onTeachDeck={onTeachDeck} onPlace={startPlacing} />
              <Waits match={match} />
              <CallBanner match={match}>
                {sheet.result?.provisional === false && afterGame}
              </CallBanner>
              <div className={styles.offers}>
                <RuleOffer offers={match.offers} />
                {offers}
              </div>
            </>
          )}
        </>
      );
    }
    if (!ended)
      return <SetUpPanel match={match} onPlace={startPlacing} onTeachDeck={onTeachDeck} />;
    if (match.restarted) {
      return (
        <Notice title="The video has ended" className="my-auto">
          <p>It holds no further game. The calls so far are under Matches.</p>
          <div className="mt-4 flex flex-wrap gap-2">{waysOutAndBack}</div>
        </Notice>
      );
    }
    return (
      <Notice
        title={`The video ended with no ${deal ? 'card played' : `${says.sought} in it`}`}
        trouble
        className="my-auto"
      >
        <p>{says.needed}</p>
        <div className="mt-3 empty:hidden">
          <Advice match={match} playing />
        </div>
        <div className="mt-4 flex flex-wrap gap-2">{waysOutAndBack}</div>
      </Notice>
    );
  }

  return (
    <section
      className={`felt rounded-3xl p-2.5 lg:p-6 ${styles.table} ${playing ? styles.playing : ''}`}
    >
      <h1 className="sr-only">{match.exhibition ? 'A rendered game, refereed live' : 'Referee'}</h1>
      <TablePicture
        match={match}
        playing={playing}
        handles={places && <Handles places={places} onChange={setPlaces} />}
        className="[grid-area:picture]"
      />
      <div className="flex min-w-0 flex-col gap-2 px-1 [grid-area:panel] lg:gap-4">{panel()}</div>
      {playing && (
        <CallList
          lines={sheet.lines}
          names={names}
          onCorrect={choose}
          className="[grid-area:calls]"
        />
      )}
      <TableControls match={match} onMenu={() => setMenu(true)} onLeave={onLeave}>
        {playing && (controls || shout) && (
          <div className="flex basis-full! gap-2 px-0! *:flex-1">
            {shout && <ShoutButton match={match} shout={shout} />}
            {controls}
          </div>
        )}
      </TableControls>

      {correcting && (
        <CorrectionDialog
          call={correcting}
          names={names}
          onTop={sheet.piles.some((pile) => pile.at(-1)?.id === correcting.id)}
          onCorrect={(correction) => {
            setChosen(null);
            match.correct(correction);
          }}
          onClose={() => setChosen(null)}
        />
      )}
      {menu && (
        <TableMenu
          match={match}
          onPlace={startPlacing}
          onTeachDeck={onTeachDeck}
          onLeave={onLeave}
          onClose={() => setMenu(false)}
        />
      )}
    </section>
  );
}
