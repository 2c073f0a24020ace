import type { Metadata } from 'next';
import { BackupNotice } from '../matches/library/backup-notice';
import { TaughtDeckPanel } from './taught-deck-panel';
import { PrintPanel } from './print-panel';

export const metadata: Metadata = { title: 'A Hexal deck' };

export default function DeckPage() {
  return (
    <div className="grid gap-3 sm:gap-5">
      <PrintPanel />
      <TaughtDeckPanel />
      <BackupNotice />
    </div>
  );
}
