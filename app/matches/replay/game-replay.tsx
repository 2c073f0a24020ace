import { useMemo, type ReactNode } from 'react';
import type { Footage } from '@/lib/browser/recording/footage';
import type { Playhead } from '@/lib/browser/recording/playhead';
import type { Correction } from '@/lib/log';
import type { Match, MatchGame } from '@/lib/matches/match';
import type { Still } from '@/lib/matches/media';
import { Timeline } from '@/lib/matches/timeline';
import { Review } from '../review/review';
import { usePlayhead } from '../viewer/use-playhead';
import { Viewer } from '../viewer/viewer';
import { Corrections } from './corrections';

const NO_GAME: MatchGame = { log: [], observations: [] };

interface Props {
  match: Match;
  /** From 0. */
  game: number;
  names: readonly string[];
  stills: readonly Still[];
  footage: Footage;
  startAt: number | null;
  onCorrect: (correction: Correction) => void;
  heading: (playhead: Playhead) => ReactNode;
}

export function GameReplay(props: Props) {
  const { match, game, names, stills, footage, startAt, onCorrect, heading } = props;
  const { rules } = match;
  const { log, observations } = match.games[game] ?? NO_GAME;
  const showing = useMemo(() => {
    const timeline = new Timeline(rules, log);
    return { timeline, footage, span: timeline.span };
  }, [rules, log, footage]);
  const { timeline, span } = showing;
  const playhead = usePlayhead(showing, startAt ?? footage.startWithin(span) ?? span.from);

  function show(call: number): void {
    const stop = timeline.stopOf(call);
    if (stop) playhead.goTo(stop);
    scrollTo({ top: 0 });
  }

  return (
    <>
      {heading(playhead)}
      <Viewer
        match={match}
        game={game}
        playhead={playhead}
        showing={showing}
        names={names}
        stills={stills}
        onCorrect={onCorrect}
      />
      <Corrections timeline={timeline} names={names} onCorrect={onCorrect} />
      <Review
        timeline={timeline}
        observations={observations}
        names={names}
        stills={stills}
        onShow={show}
      />
    </>
  );
}
