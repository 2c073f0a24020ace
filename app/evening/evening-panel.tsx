import { useState, type ReactNode } from 'react';
import { turnIn } from '@/lib/browser/session/evening-seats';
import { eveningStore, now } from '@/lib/browser/storage/evening-store';
import { settings } from '@/lib/browser/storage/settings';
import { membersOf, type Evening } from '@/lib/evening/evening';
import { nextWords, ORDER_NAMES, TOO_FEW_WORDS } from '@/lib/evening/words';
import { standings } from '@/lib/records/standings';
import { refusalWords } from '../matches/match-words';
import { GameList, type Corrector } from '../players/game-list';
import { SpreadsheetButtons } from '../players/spreadsheet-buttons';
import { TallyTable } from '../players/tally-table';
import { usePlayers } from '../players/use-players';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Notice } from '../ui/notice';
import { Unseen } from '../ui/unseen';
import { useStore } from '../ui/use-store';
import { People } from './people';
import { TypeInDialog } from './type-in-dialog';
import { useEveningGames, useTonight } from './use-evening';

interface Props {
  evening: Evening;
  toTable?: ReactNode;
  /** It is shown over a table in play, which a link would close. */
  atTable?: Corrector;
  onEnded?: () => void;
}

/** One evening: whose turn it is, the standings and the games. */
export function EveningPanel({ evening, toTable, atTable, onEnded }: Props) {
  const [players, chosen, answer] = [usePlayers(), useStore(settings), useEveningGames(evening)];
  const isOn = useTonight() === evening;
  const [asking, setAsking] = useState<'result' | 'end' | null>(null);
  if (!answer) return null;
  const games = answer.value ?? [];
  const members = membersOf(evening, players);
  const { pair, round } = turnIn(evening, games, chosen, players);
  const gone = members.flatMap(({ who, here }) => (isOn && !here ? who : []));

  function end(): void {
    setAsking(null);
    eveningStore.change(evening.id, (stored) => ({ endedAt: now(), ...stored }));
    onEnded?.();
  }

  return (
    <div className="@container relative">
      <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-2">
        <section className="felt grid grid-cols-1 gap-4 rounded-3xl p-4 lg:p-6">
          <div>
            <p className="text-muted">
              {ORDER_NAMES[evening.order]}
              {isOn && round !== null && ` · round ${round}`}
            </p>
            {isOn && !atTable && (
              <p
                role="status"
                aria-label="Turn"
                className="font-display text-2xl font-bold text-balance wrap-anywhere"
              >
                {pair ? nextWords(pair.map(({ name }) => name)) : TOO_FEW_WORDS}
              </p>
            )}
          </div>
          <div className="flex flex-wrap gap-2 *:grow">
            {isOn && toTable}
            <Button disabled={members.length < 2} onClick={() => setAsking('result')}>
              Type in a result
            </Button>
          </div>
          <TallyTable
            label="Standings"
            heading="Player"
            rows={standings(games, members)}
            gone={gone}
            linked={!atTable}
          />
          {isOn && (
            <div className="flex flex-wrap gap-2 text-sm *:grow">
              <People evening={evening} />
              <Button onClick={() => setAsking('end')}>End the evening</Button>
            </div>
          )}
        </section>
        <div className="grid grid-cols-1 gap-3">
          {!!answer.error && (
            <Notice title="The games can’t be read" trouble>
              {refusalWords(answer.error)}
            </Notice>
          )}
          <GameList games={games} atTable={atTable} />
          {games.length > 0 && (
            <SpreadsheetButtons games={games} people={members} day={evening.startedAt} />
          )}
        </div>
      </div>
      <Unseen key={members.length} />
      {asking === 'result' && members.length > 1 && (
        <TypeInDialog
          evening={evening}
          members={members}
          due={isOn ? pair : null}
          games={games}
          onClose={() => setAsking(null)}
        />
      )}
      {asking === 'end' && (
        <Dialog title="End the evening?" onClose={() => setAsking(null)}>
          <p className="mb-4">
            Nobody more is called to the table. The standings are kept, and still follow
            corrections.
          </p>
          <Button look="primary" onClick={end}>
            End it
          </Button>
        </Dialog>
      )}
    </div>
  );
}
