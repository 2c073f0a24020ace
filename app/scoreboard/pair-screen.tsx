import { useEffect, useRef, useState } from 'react';
import { renderSVG } from 'uqr';
import type { Invitation } from '@/lib/browser/pairing/invitation';
import { offerCode, type Offering } from '@/lib/browser/pairing/offer';
import { Button } from '../ui/button';
import { Alert } from '../ui/notice';
import styles from './board.module.css';

function Code({ code, ticket, site }: Offering & { type: 'offer' }) {
  const link = site?.startsWith('https:') && `${site}/referee/#pair=${ticket}`;
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-10 gap-y-4">
      {link && (
        <img
          alt="QR code for the camera’s phone"
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`}
          className="size-64 rounded-2xl"
        />
      )}
      <div className="grid max-w-xl gap-3">
        <p role="status" aria-label="Code" className="font-mono text-6xl font-bold lg:text-8xl">
          {code.slice(0, 3)} {code.slice(3)}
        </p>
        <p className="text-lg">
          {link
            ? 'Scan this with the camera’s phone, or on it'
            : 'In another window of this browser,'}{' '}
          open <b>Referee</b>, choose <b>Second screen</b> and type the code. It works once, for
          five minutes.
        </p>
        {!link && (
          <p className="text-muted">
            {site ? 'Only this computer can reach the relay.' : 'No relay answers at this address.'}{' '}
            To pair a phone, serve the app with{' '}
            <code className="whitespace-nowrap">npm start -- --lan</code>.
          </p>
        )}
      </div>
    </div>
  );
}

/** Nothing is connected until the button is pressed. */
export function PairScreen({ onPaired }: { onPaired: (invitation: Invitation) => void }) {
  const [offering, setOffering] = useState<Offering | null>(null);
  const withdraw = useRef(() => {});
  useEffect(() => () => withdraw.current(), []);
  function offer(): void {
    withdraw.current();
    withdraw.current = offerCode((next) =>
      next.type === 'paired' ? onPaired(next) : setOffering(next),
    );
  }
  return (
    <section
      className={`felt flex flex-1 flex-col items-center justify-center gap-6 rounded-3xl p-5 text-center ${styles.large}`}
    >
      <h1 className="text-3xl lg:text-5xl">Make this a second screen</h1>
      {offering?.type === 'offer' ? (
        <Code {...offering} />
      ) : (
        <>
          <p className="max-w-xl text-lg text-muted">
            It shows the match from across the room, and works as a remote, so that nobody has to
            touch the camera.
          </p>
          {offering?.type === 'refused' && <Alert>{offering.words}</Alert>}
          <Button look="primary" large onClick={offer}>
            {offering ? 'Show a new code' : 'Show a code'}
          </Button>
        </>
      )}
    </section>
  );
}
