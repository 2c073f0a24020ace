import { downloadMatch } from '@/lib/browser/page/download';
import { unsavedMatches, type LiveRecording } from '@/lib/browser/recording/live-recording';
import type { WriterState } from '@/lib/browser/recording/match-writer';
import { settings } from '@/lib/browser/storage/settings';
import type { Match } from '@/lib/matches/match';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icons';
import { useStore } from '../../ui/use-store';
import { playersWords } from '../match-words';

const CAUSES = { full: 'Storage is full', unavailable: 'Storage is not working' };
const LOSSES = {
  stills: 'video is no longer kept. Calls and stills are.',
  log: 'video and stills are no longer kept. The calls are.',
  nothing: 'this match is not being saved. Download it before you leave.',
};

function Warning({ words, match }: { words: string; match?: () => Match }) {
  return (
    <div
      role="alert"
      className="mb-2 flex items-center gap-2.5 rounded-2xl border border-line bg-surface px-3 py-1.5 text-sm font-medium"
    >
      <Icon name="warning" className="text-foul" />
      <p className="min-w-0 flex-1 wrap-anywhere">{words}</p>
      {match && <Button onClick={() => downloadMatch(match())}>Download the match</Button>}
    </div>
  );
}

const lossWords = ({ keeping, cause }: WriterState): string | null =>
  keeping === 'everything' ? null : `${CAUSES[cause ?? 'unavailable']}: ${LOSSES[keeping]}`;

/** Tells the players what is not being kept, and hands them the match from memory. */
export function StorageWarning({ recording }: { recording: LiveRecording }) {
  const recorder = useStore(recording.recorder);
  const loss = lossWords(useStore(recorder.writer.state));
  const unable = useStore(recording.filmer.unable);
  const { video } = useStore(settings);
  if (loss) return <Warning words={loss} match={() => recorder.match} />;
  return (
    unable &&
    video && <Warning words="This browser can’t record video. Calls and stills are kept." />
  );
}

export function UnsavedMatches() {
  return useStore(unsavedMatches).map((match) => (
    <Warning
      key={match.id}
      words={`An earlier match, ${playersWords(match)}, was not saved.`}
      match={() => match}
    />
  ));
}
