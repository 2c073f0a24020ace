'use client';

import { useState } from 'react';
import { pairings } from '@/lib/browser/pairing/pairings';
import { Button } from '../../ui/button';
import { useFragment } from '../../ui/use-fragment';
import { useStore } from '../../ui/use-store';
import { PairingDialog } from './pairing-dialog';

export function PairingButton() {
  const { length } = useStore(pairings);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="eye" onClick={() => setOpen(true)}>
        Second screen{length > 0 && ` (${length} paired)`}
      </Button>
      {open && <PairingDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** Where a screen's QR code leads. */
export function ScannedPairing() {
  const ticket = useFragment()?.get('pair');
  if (!ticket) return null;
  return <PairingDialog key={ticket} ticket={ticket} onClose={() => location.replace('#')} />;
}
