import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { matchLibrary, type Addition } from '@/lib/browser/storage/match-library';
import type { Match } from '@/lib/matches/match';
import { bare } from '@/lib/matches/media';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { changeWords, resultChangeWords, type Change } from '../change-words';
import { replayAddress } from '../match-words';

function WhatChanged({ change }: { change: Change }) {
  return (
    <>
      <p className="font-semibold">{resultChangeWords(change) ?? 'The result is as it was.'}</p>
      <ul className="list-disc pl-5">
        {changeWords(change).map((words, i) => (
          <li key={i}>{words}</li>
        ))}
      </ul>
      <p className="text-muted">Each correction can be undone in the replay.</p>
    </>
  );
}

/** Puts a match that is only on this page in the library, and says what that did to one's own. */
export function KeepButton(props: { match: Match; onTrouble: (error: unknown) => void }) {
  const router = useRouter();
  const [kept, setKept] = useState<Addition | null>(null);
  const open = ({ id }: Addition) => router.replace(replayAddress(id));
  const keep = () =>
    matchLibrary.add([bare(props.match)]).then(({ additions: [addition] }) => {
      if (addition.changed || addition.as === 'copy') setKept(addition);
      else open(addition);
    }, props.onTrouble);

  return (
    <>
      <Button onClick={keep}>Keep in my library</Button>
      {kept && (
        <Dialog
          title={kept.changed ? 'Your copy has changed' : 'Kept beside your copy'}
          onClose={() => open(kept)}
        >
          <div className="grid justify-items-start gap-3 wrap-anywhere">
            {kept.changed ? (
              <WhatChanged change={kept.changed} />
            ) : (
              <p>
                The two were corrected differently. Yours is as it was, and counts in the record.
              </p>
            )}
            <Button look="primary" onClick={() => open(kept)}>
              Open the replay
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
