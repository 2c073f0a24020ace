'use client';

import { useEffect, useState } from 'react';
import { keepInvitation, keptInvitation, type Invitation } from '@/lib/browser/pairing/invitation';
import { SecondScreen } from '@/lib/browser/pairing/second-screen';
import { useFragment } from '../ui/use-fragment';
import { PairScreen } from './pair-screen';
import { PairedScreen } from './paired-screen';

interface Props {
  invitation: Invitation;
  overlay?: boolean;
  onUnpair?: () => void;
}

function Invited({ invitation, ...rest }: Props) {
  const [screen] = useState(() => new SecondScreen(invitation));
  useEffect(() => screen.open(), [screen]);
  return <PairedScreen screen={screen} {...rest} />;
}

function Remembered() {
  const [invitation, setInvitation] = useState(keptInvitation);
  function keep(kept: Invitation | null): void {
    keepInvitation(kept);
    setInvitation(kept);
  }
  if (!invitation) return <PairScreen onPaired={keep} />;
  return <Invited invitation={invitation} onUnpair={() => keep(null)} />;
}

/** A view-only link, or else the camera that this browser is paired with. */
export function ScreenPage() {
  const fragment = useFragment();
  if (!fragment) return <h1 className="sr-only">Scoreboard</h1>;
  const pass = fragment.get('watch');
  if (pass === null) return <Remembered />;
  return (
    <Invited key={pass} invitation={{ pass, way: 'relay' }} overlay={fragment.has('overlay')} />
  );
}
