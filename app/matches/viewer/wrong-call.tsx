import { useState } from 'react';
import { downloadZip } from '@/lib/browser/page/download';
import type { Footage } from '@/lib/browser/recording/footage';
import type { Line } from '@/lib/log';
import type { Match } from '@/lib/matches/match';
import type { Still } from '@/lib/matches/media';
import { spanOfReport, wrongCallReport } from '@/lib/matches/wrong-call';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';

const OUTCOMES = {
  saved: 'Saved. Nothing was sent: whether you share the file is up to you.',
  unfilmed: 'Saved, but with no video, since none was recorded of this call.',
  failed: 'The report could not be packed. Try again, or download the match file from Share.',
};

interface Props {
  match: Match;
  game: number;
  line: Line;
  still?: Still;
  footage: Footage;
  onCorrect: () => void;
  onClose: () => void;
}

/** Saves the seconds round a call, with what really happened, as a file on this device. */
export function WrongCall({ match, game, line, still, footage, onCorrect, onClose }: Props) {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);
  const untouched = !line.corrected && line.status === 'stands';

  async function save(): Promise<void> {
    try {
      const pieces = await footage.piecesWithin(spanOfReport(line.call));
      const report = wrongCallReport(match, game, still ? [still] : [], pieces);
      await downloadZip([report], `${match.startedAt.slice(0, 10)} wrong call ${line.call.id}`);
      setOutcome(pieces.length > 0 ? 'saved' : 'unfilmed');
    } catch {
      setOutcome('failed');
    }
  }

  return (
    <Dialog title="Report a wrong call" onClose={onClose}>
      <div className="grid gap-3">
        <p>
          The report is a file with about nine seconds of the table’s video, a still of the call,
          and this game’s date, rules, calls and corrections. It holds no names, no notes and no
          sound.
        </p>
        {untouched && (
          <>
            <p className="font-semibold">
              Say what really happened first, so that it has the truth.
            </p>
            <Button look="primary" onClick={onCorrect}>
              Say what happened
            </Button>
          </>
        )}
        <Button look={untouched ? 'plain' : 'primary'} icon="film" onClick={save}>
          Save the report
        </Button>
        <p role="status">{outcome && OUTCOMES[outcome]}</p>
      </div>
    </Dialog>
  );
}
