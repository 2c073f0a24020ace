import { useState } from 'react';
import { sitePath } from '@/lib/browser/page/site-path';
import { makeViewLink, pairings, pairScreen } from '@/lib/browser/pairing/pairings';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextField, Toggle } from '../../ui/fields';
import { Alert } from '../../ui/notice';
import { useStore } from '../../ui/use-store';
import { PairingList } from './pairing-list';

interface Props {
  /** From a screen's QR code. It still takes a tap, since anybody can send a link. */
  ticket?: string;
  onClose: () => void;
}

/** Pairs a screen, and shows and ends those that are paired. */
export function PairingDialog({ ticket, onClose }: Props) {
  const paired = useStore(pairings);
  const [scanned, setScanned] = useState(ticket);
  const [typed, setTyped] = useState('');
  const [remote, setRemote] = useState(true);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function attempt(pairing: Promise<void>): Promise<void> {
    setBusy(true);
    setProblem(null);
    await pairing.then(
      () => setTyped(''),
      ({ message }: Error) => setProblem(message),
    );
    setScanned(undefined);
    setBusy(false);
  }

  return (
    <Dialog title="Second screen" onClose={onClose}>
      <form
        className="grid grid-cols-1 gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(pairScreen(scanned ?? typed, remote ? 'remote' : 'view'));
        }}
      >
        {scanned ? (
          <p>Pair the screen whose code you have just scanned? Do so only if you can see it.</p>
        ) : (
          <>
            <p>
              On a television, laptop or tablet, or in another window, open{' '}
              <b className="wrap-anywhere">{location.origin + sitePath('/scoreboard/')}</b>
            </p>
            <TextField
              label="The code on that screen"
              required
              maxLength={40}
              autoCapitalize="characters"
              spellCheck={false}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </>
        )}
        <Toggle
          label="Let it be a remote, and see the camera’s picture"
          checked={remote}
          onChange={setRemote}
        />
        {problem && <Alert>{problem}</Alert>}
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <Button look="primary" type="submit" disabled={busy}>
            Pair
          </Button>
          <Button disabled={busy} onClick={() => attempt(makeViewLink())}>
            Make a view-only link
          </Button>
        </div>
      </form>
      {paired.length > 0 && <PairingList paired={paired} />}
    </Dialog>
  );
}
