import { sitePath } from '@/lib/browser/page/site-path';
import { endPairing, presence, type Pairing } from '@/lib/browser/pairing/pairings';
import { relayAddress } from '@/lib/browser/pairing/wires';
import type { Presence } from '@/lib/pairing/broadcast';
import { roleOf } from '@/lib/pairing/secrets';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { useStore } from '../../ui/use-store';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

function presenceWords(now?: Presence): string {
  if (!now) return 'It follows the camera, once that is started.';
  if (now.screens === null) return now.refusal ?? 'Trying to reach the relay.';
  return now.screens ? `${now.screens} connected.` : 'Not connected.';
}

function Links({ pass }: Pairing) {
  const link = `${location.origin}${sitePath('/scoreboard/')}#watch=${pass}`;
  const links = {
    Scoreboard: link,
    'Overlay for OBS': `${link}&overlay`,
    'Feed for programs': relayAddress({ feed: pass }),
  };
  return Object.entries(links).map(([label, value]) => (
    <div key={label} className="col-span-2">
      <TextField label={label} readOnly value={value} onFocus={({ target }) => target.select()} />
    </div>
  ));
}

export function PairingList({ paired }: { paired: Pairing[] }) {
  const present = useStore(presence);
  return (
    <ul aria-label="Pairings" className="mt-4 grid grid-cols-1 gap-3">
      {paired.map((pairing) => {
        const { key, pass, link, madeAt } = pairing;
        const kind = roleOf(key) === 'remote' ? 'Remote' : `View-only ${link ? 'link' : 'screen'}`;
        return (
          <li
            key={pass}
            className="grid grid-cols-[1fr_auto] items-center gap-2 border-t border-line pt-3"
          >
            <p>
              <b>{kind}</b>, {WHEN.format(madeAt)}
              <span className="block text-sm text-muted">{presenceWords(present[pass])}</span>
            </p>
            <Button onClick={() => endPairing(pairing)}>End</Button>
            {link && <Links {...pairing} />}
          </li>
        );
      })}
    </ul>
  );
}
