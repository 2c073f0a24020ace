import { useState } from 'react';
import type { Playhead, Showing } from '@/lib/browser/recording/playhead';
import type { Correction, Line } from '@/lib/log';
import type { Match } from '@/lib/matches/match';
import type { Still } from '@/lib/matches/media';
import { factWords, firstSaid, rulingOf, STATUS_WORDS, verdictOf } from '@/lib/matches/verdict';
import { CorrectionDialog } from '../../referee/correction-dialog';
import { Button } from '../../ui/button';
import { Icon, type IconName } from '../../ui/icons';
import { useTerms } from '../../ui/table-terms';
import { ClipButton } from '../clip/clip-button';
import { StillPicture } from './still-picture';
import { usePosition, useStop } from './use-playhead';
import { WrongCall } from './wrong-call';

const BASIS_ICONS: Record<Line['call']['basis'], IconName> = {
  seen: 'eye',
  deduced: 'list',
  unknown: 'question',
};

interface Props {
  match: Match;
  /** The game on show, from 0. */
  game: number;
  playhead: Playhead;
  showing: Showing;
  names: readonly string[];
  /** This game's. */
  stills: readonly Still[];
  onCorrect: (correction: Correction) => void;
}

function Findings({ line, names, match }: Pick<Props, 'names' | 'match'> & { line: Line }) {
  const { call, status, note, playedOver } = line;
  const { rule, basis, race } = verdictOf(line, match.practice);
  const terms = useTerms();
  const first = firstSaid(line, names, terms);
  return (
    <>
      <h3
        className={`text-xl wrap-anywhere lg:text-2xl ${status === 'stands' ? '' : 'line-through'}`}
      >
        <span className={call.type === 'foul' ? 'text-foul' : ''}>{rulingOf(call)}.</span>{' '}
        {factWords(call, names, terms)}
      </h3>
      {status !== 'stands' && <p className="font-semibold">{STATUS_WORDS[status]}.</p>}
      <p>
        {rule} {playedOver && 'Play went on over it.'}
      </p>
      {race && <p className="font-semibold">{race}</p>}
      <p className="flex items-center gap-2 text-muted">
        <Icon name={line.corrected ? 'check' : BASIS_ICONS[call.basis]} />
        {basis}
      </p>
      {first && <p className="wrap-anywhere text-muted">First called: {first}</p>}
      {note && (
        <p dir="auto" className="border-l-4 border-accent pl-3 wrap-anywhere">
          {note}
        </p>
      )}
    </>
  );
}

/** The call at the playhead: its rule, what it rests on, its still, and the way to correct it. */
export function VerdictPanel(props: Props) {
  const { match, game, playhead, showing, names, stills, onCorrect } = props;
  const line = useStop(playhead, showing)?.line;
  const playing = usePosition(playhead, ({ playing }) => playing);
  const [correcting, setCorrecting] = useState<Line | null>(null);
  const [reporting, setReporting] = useState<number | null>(null);
  const still = stills.find(({ call }) => call === line?.call.id);
  const { lines, piles } = showing.timeline.sheet;
  const reported = lines.find(({ call }) => call.id === reporting);
  const onTop = piles.some((pile) => pile.at(-1)?.id === correcting?.call.id);

  function startCorrecting(chosen: Line): void {
    playhead.pick(chosen.call.id);
    setCorrecting(chosen);
  }
  function startReporting({ call }: Line): void {
    playhead.pick(call.id);
    setReporting(call.id);
  }

  return (
    <section
      aria-label="Verdict"
      className="flex min-h-52 items-start gap-4 rounded-3xl border border-line bg-surface p-4"
    >
      <div className="grid min-w-0 flex-1 justify-items-start gap-1.5">
        <div aria-live={playing ? 'off' : 'polite'} className="grid gap-1.5">
          {line ? (
            <Findings match={match} line={line} names={names} />
          ) : (
            <p className="text-muted">
              {lines.length > 0
                ? 'Play, or step to a call, to see its verdict.'
                : 'No calls were made.'}
            </p>
          )}
        </div>
        <div className="mt-1 flex flex-wrap gap-2">
          {line?.status === 'stands' && (
            <Button onClick={() => startCorrecting(line)}>Correct this call</Button>
          )}
          {line && (
            <ClipButton
              {...{ match, game, names, playhead }}
              footage={showing.footage}
              call={line.call.id}
            >
              Clip this call
            </ClipButton>
          )}
          {line && !match.practice && (
            <Button look="quiet" onClick={() => startReporting(line)}>
              Report a wrong call
            </Button>
          )}
        </div>
      </div>
      {still && <StillPicture still={still} alt="The pile at this call" className="w-24 sm:w-44" />}
      {reported && !correcting && (
        <WrongCall
          match={match}
          game={game}
          line={reported}
          still={stills.find(({ call }) => call === reporting)}
          footage={showing.footage}
          onCorrect={() => startCorrecting(reported)}
          onClose={() => setReporting(null)}
        />
      )}
      {correcting && (
        <CorrectionDialog
          atLeisure
          call={correcting.call}
          names={names}
          onTop={onTop}
          onCorrect={(correction) => {
            setCorrecting(null);
            onCorrect(correction);
          }}
          onClose={() => setCorrecting(null)}
        />
      )}
    </section>
  );
}
