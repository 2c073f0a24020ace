import { offline, updateNow, type OfflineState } from '@/lib/browser/page/offline';
import { sitePath } from '@/lib/browser/page/site-path';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';

const WORDS: Record<OfflineState, string> = {
  unavailable: '',
  saving: 'Saving the app for use offline…',
  ready: 'Saved on this device. It works offline.',
  update: 'A new version is ready.',
  'update-held': 'Close the app’s other tabs first: one may have a game on.',
};

/** An update is offered only here, where there is no game to interrupt. */
export function HomeFooter() {
  const state = useStore(offline);
  return (
    <footer className="flex min-h-11 flex-wrap items-center gap-x-3 px-2 text-sm text-muted">
      <p role="status">{WORDS[state]}</p>
      {state.startsWith('update') && <Button onClick={updateNow}>Update now</Button>}
      <a href={sitePath('/licences.txt')} className="ml-auto py-3 underline">
        Credits and licences
      </a>
    </footer>
  );
}
