'use client';

import { useEffect, useState } from 'react';
import { unlockSound } from '@/lib/browser/audio/tones';
import type { Source } from '@/lib/browser/capture/feed';
import { serveScreens } from '@/lib/browser/pairing/table-screens';
import { LiveRecording } from '@/lib/browser/recording/live-recording';
import { chooseTableOf } from '@/lib/browser/session/chosen-table';
import { LiveMatch } from '@/lib/browser/session/live-match';
import type { Interrupted } from '@/lib/browser/session/resuming';
import { settings } from '@/lib/browser/storage/settings';
import { gameOf } from '@/lib/games/rules';
import { EveningBar } from '../evening/evening-bar';
import { useEveningTable } from '../evening/use-evening';
import { BackupNotice } from '../matches/library/backup-notice';
import { OtherTab } from '../matches/table/other-tab';
import { RecordedTable } from '../matches/table/recorded-table';
import { ResumeOffer } from '../matches/table/resume-offer';
import { UnsavedMatches } from '../matches/table/storage-warning';
import { TeachDeck } from './deck/teach-deck';
import { placeHandles } from './placing';
import { cameraSource, Start, VideoButton } from './start';

interface Sitting {
  number: number;
  match: LiveMatch;
  recording: LiveRecording;
}

/** Owns the match at the table, and shows the screen that is due. */
export function RefereeScreens() {
  const [sitting, setSitting] = useState<Sitting | null>(null);
  const [learning, setLearning] = useState(false);
  const turn = <EveningBar words={useEveningTable(sitting)} sitting={sitting} />;
  useEffect(
    () => () => {
      void sitting?.recording.close();
      sitting?.match.close();
    },
    [sitting],
  );
  useEffect(
    () =>
      sitting
        ? serveScreens(sitting.match, (handles) => placeHandles(sitting.match, handles))
        : undefined,
    [sitting],
  );

  function start(source: Source, resumed?: Interrupted): LiveMatch {
    unlockSound();
    if (resumed) chooseTableOf(resumed.match);
    else settings.update({ hexalSeats: [] });
    const match = new LiveMatch(source, null, resumed);
    setSitting({ number: (sitting?.number ?? 0) + 1, match, recording: new LiveRecording(match) });
    return match;
  }

  function teachDeck(at: LiveMatch): void {
    at.setPaused(true);
    setLearning(true);
  }

  if (!sitting) {
    return (
      <>
        <UnsavedMatches />
        <OtherTab />
        <ResumeOffer onResume={(interrupted) => start(cameraSource(), interrupted)} />
        {turn}
        <Start onStart={start} onTeachDeck={() => teachDeck(start(cameraSource()))} />
        <BackupNotice className="mt-3" />
      </>
    );
  }

  const { number, match, recording } = sitting;
  if (learning) {
    const finish = () => {
      setLearning(false);
      // A game in progress stays paused until its cards are back on the table.
      const { sheet } = match.state.get();
      if (sheet.lines.length > 0 && !sheet.result) return;
      match.lookout.restart();
      match.setPaused(false);
    };
    return <TeachDeck lookout={match.lookout} onClose={finish} />;
  }

  const { bought } = gameOf(match.state.get().rules).deck;
  const { isVideo } = match.lookout.viewfinder;
  return (
    <>
      {turn}
      <RecordedTable
        key={number}
        match={match}
        recording={recording}
        onLeave={() => setSitting(null)}
        onTeachDeck={isVideo || bought ? undefined : () => teachDeck(match)}
        waysOut={
          <VideoButton onChoose={start}>{isVideo ? 'Choose another' : 'Use a video'}</VideoButton>
        }
      />
    </>
  );
}
