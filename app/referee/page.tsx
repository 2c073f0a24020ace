import type { Metadata } from 'next';
import { RefereeScreens } from './referee-screens';
import { ScannedPairing } from './screens/pairing-button';

export const metadata: Metadata = { title: 'Referee a game' };

export default function RefereePage() {
  return (
    <>
      <RefereeScreens />
      <ScannedPairing />
    </>
  );
}
