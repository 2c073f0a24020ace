import { useCallback, useState } from 'react';
import { downloadMatch, downloadZip } from '@/lib/browser/page/download';
import { matchStore } from '@/lib/browser/storage/match-store';
import type { Playhead } from '@/lib/browser/recording/playhead';
import { sitePath } from '@/lib/browser/page/site-path';
import { MatchFileError } from '@/lib/matches/file-error';
import type { Moment } from '@/lib/matches/link';
import type { Match } from '@/lib/matches/match';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { useSettled } from '../use-settled';

const ONLY_HERE = ['localhost', '127.0.0.1', '[::1]'];

function SharedLink({ match, moment }: { match: Match; moment: Moment }) {
  const [said, setSaid] = useState('');
  const link = useSettled(
    useCallback(async () => {
      const { linkFragment } = await import('@/lib/matches/link');
      return `${location.origin}${sitePath('/matches/replay/')}#${linkFragment(match, moment)}`;
    }, [match, moment]),
  );
  if (link?.error) {
    const cause =
      link.error instanceof MatchFileError
        ? link.error.about('This match')
        : 'No link could be made.';
    return <p role="alert">{cause} Send the file instead.</p>;
  }
  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setSaid('Copied.');
    } catch {
      setSaid('The browser would not copy it. Select the link and copy it yourself.');
    }
  }
  const address = link?.value ?? '';
  return (
    <>
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          label="A link to this moment"
          readOnly
          value={address}
          onFocus={({ target }) => target.select()}
        />
        <Button look="primary" disabled={!address} onClick={() => copy(address)}>
          Copy
        </Button>
      </div>
      <p className="text-sm text-muted">
        <span role="status" className="font-semibold text-ink">
          {said}
        </span>{' '}
        The link itself holds the players’ names, the date, the rules, and every call, correction
        and note, but no pictures. Nothing is uploaded.
        {ONLY_HERE.includes(location.hostname) &&
          ' This address works only on this computer: elsewhere, paste it into “Open a link” under Matches.'}
      </p>
    </>
  );
}

interface Props {
  match: Match;
  stored: boolean;
  game: number;
  playhead: Playhead;
}

export function ShareButton({ match, stored, game, playhead }: Props) {
  const [moment, setMoment] = useState<Moment | null>(null);
  const [zip, setZip] = useState<'ready' | 'packing' | 'failed'>('ready');
  const filmed = stored && !match.practice;

  function open(): void {
    playhead.pause();
    setMoment({ game, t: playhead.position.get().t });
  }
  async function pack(): Promise<void> {
    setZip('packing');
    try {
      const { stills = [], pieces = [] } = (await matchStore.recording(match.id)) ?? {};
      await downloadZip([{ match, stills, pieces }]);
      setZip('ready');
    } catch {
      setZip('failed');
    }
  }

  return (
    <>
      <Button onClick={open}>Share</Button>
      {moment && (
        <Dialog title="Share this match" onClose={() => setMoment(null)}>
          <div className="grid gap-3">
            <SharedLink match={match} moment={moment} />
            <Button icon="list" onClick={() => downloadMatch(match)}>
              Download the match file
            </Button>
            {filmed && (
              <Button icon="film" disabled={zip === 'packing'} onClick={pack}>
                {zip === 'packing' ? 'Packing…' : 'Download a zip with stills and video'}
              </Button>
            )}
            <p className="text-sm text-muted">
              The file holds all that the link does, names and notes included
              {match.practice ? '.' : ', and what the referee saw of each card.'}
              {filmed &&
                ' The zip adds the stills and silent video of the table, with any hands in view.'}
            </p>
            {zip === 'failed' && (
              <p role="alert">
                The stills and video could not be packed. The match file still works.
              </p>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
