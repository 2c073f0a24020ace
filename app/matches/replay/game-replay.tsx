import { useMemo, type ReactNode } from 'react';
import type { Footage } from '@/lib/browser/footage';
import type { Playhead } from '@/lib/browser/playhead';
import type { AnyCard, AnyRules } from '@/lib/games/any-game';
import type { MatchGame } from '@/lib/matches/match';
import type { Still } from '@/lib/matches/media';
import { Timeline } from '@/lib/matches/timeline';
import type { Correction } from '@/lib/referee';
import { Review } from '../review/review';
import { usePlayhead } from '../viewer/use-playhead';
import { Viewer } from '../viewer/viewer';
import { Corrections } from './corrections';

interface Props {
  rules: AnyRules;
  game: MatchGame;
  names: readonly string[];
  stills: readonly Still[];
  footage: Footage;
  startAt: number | null;
  onCorrect: (correction: Correction<AnyCard>) => void;
  heading: (playhead: Playhead) => ReactNode;
}

export function GameReplay(props: Props) {
  const { rules, game, names, stills, footage, startAt, onCorrect, heading } = props;
  const showing = useMemo(() => {
    const timeline = new Timeline(rules, game.log);
    return { timeline, footage, span: timeline.span };
  }, [rules, game.log, footage]);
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
        playhead={playhead}
        showing={showing}
        names={names}
        stills={stills}
        onCorrect={onCorrect}
      />
      <Corrections timeline={timeline} names={names} onCorrect={onCorrect} />
      <Review
        timeline={timeline}
        observations={game.observations}
        names={names}
        stills={stills}
        onShow={show}
      />
    </>
  );
}
