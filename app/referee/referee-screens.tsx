'use client';

import { useEffect, useState } from 'react';
import type { Source } from '@/lib/browser/feed';
import { LiveMatch } from '@/lib/browser/live-match';
import { unlockSound } from '@/lib/browser/tones';
import { LearnDeck } from './deck/learn-deck';
import { LiveTable } from './live-table';
import { cameraSource, Start, VideoButton } from './start';

/** Owns the match at the table, and shows the screen that is due. */
export function RefereeScreens() {
  const [match, setMatch] = useState<LiveMatch | null>(null);
  const [learning, setLearning] = useState(false);
  const [sitting, setSitting] = useState(0);
  useEffect(() => () => match?.close(), [match]);

  function start(source: Source): LiveMatch {
    unlockSound();
    const next = new LiveMatch(source);
    setMatch(next);
    setSitting(sitting + 1);
    return next;
  }

  function learnDeck(at: LiveMatch): void {
    at.setPaused(true);
    setLearning(true);
  }

  if (!match) return <Start onStart={start} onLearnDeck={() => learnDeck(start(cameraSource()))} />;

  if (learning) {
    const finish = () => {
      setLearning(false);
      // A game in progress stays paused until its cards are back on the table.
      const { sheet } = match.state.get();
      if (sheet.lines.length > 0 && !sheet.result) return;
      match.lookout.restart();
      match.setPaused(false);
    };
    return <LearnDeck lookout={match.lookout} onClose={finish} />;
  }

  const { isVideo } = match.lookout.viewfinder;
  return (
    <LiveTable
      key={sitting}
      match={match}
      onLeave={() => setMatch(null)}
      onLearnDeck={isVideo ? undefined : () => learnDeck(match)}
      waysOut={
        <VideoButton onChoose={start}>{isVideo ? 'Choose another' : 'Use a video'}</VideoButton>
      }
    />
  );
}
