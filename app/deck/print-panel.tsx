'use client';

import { useState } from 'react';
import { PAPERS, SHEETS, type Paper } from '@/lib/artwork/sheets';
import { download } from '@/lib/browser/page/download';
import { Button } from '../ui/button';
import { Choice, Toggle } from '../ui/fields';
import { Alert } from '../ui/notice';
import { PlayingCard } from '../ui/playing-card';

const SAMPLES = [
  'red-circle-1',
  'yellow-triangle-2',
  'green-square-3',
  'purple-star-4',
  'blue-pinwheel-5',
  'black-moon-6',
] as const;
const PAPER_OPTIONS = (Object.keys(PAPERS) as Paper[]).map((value) => ({
  value,
  name: PAPERS[value].name,
}));

export function PrintPanel() {
  const [paper, setPaper] = useState<Paper>('a4');
  const [backs, setBacks] = useState(false);
  const [making, setMaking] = useState<'busy' | 'failed' | null>(null);

  async function makePdf(): Promise<void> {
    setMaking('busy');
    const loaded = await import('@/lib/artwork/deck-pdf').catch(() => null);
    if (loaded) {
      const pdf = new Uint8Array(await loaded.deckPdf({ paper, backs }));
      download(`hexal-deck-${paper}.pdf`, pdf, 'application/pdf');
    }
    setMaking(loaded ? null : 'failed');
  }

  return (
    <section className="felt grid items-center gap-6 rounded-3xl p-5 sm:p-10 md:grid-cols-[1.2fr_1fr] lg:gap-16">
      <div className="grid gap-3">
        <h1 className="text-3xl lg:text-5xl">Print a Hexal deck</h1>
        <p className="text-muted lg:text-lg">
          216 cards of our own design, not the published game’s. They take {SHEETS} sheets. Print at
          100% on stiff matt paper, and cut along the marks for true poker size.
        </p>
        <div>
          <Choice label="Paper" value={paper} options={PAPER_OPTIONS} onChange={setPaper} />
          <Toggle label="Backs, for two-sided printing" checked={backs} onChange={setBacks} />
        </div>
        <Button look="primary" large disabled={making === 'busy'} onClick={makePdf}>
          {making === 'busy' ? 'Making the PDF…' : 'Download the PDF'}
        </Button>
        {making === 'failed' && (
          <Alert>The PDF maker could not be fetched. Check the connection and try again.</Alert>
        )}
      </div>
      <div className="grid grid-cols-6 gap-1.5 max-md:order-first md:grid-cols-3 md:gap-3">
        {SAMPLES.map((card) => (
          <PlayingCard key={card} card={card} className="w-full" />
        ))}
      </div>
    </section>
  );
}
