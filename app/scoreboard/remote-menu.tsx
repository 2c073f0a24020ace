import type { SecondScreen } from '@/lib/browser/pairing/second-screen';
import { byPlace } from '@/lib/browser/session/chosen-table';
import { isDuel } from '@/lib/games/rules';
import type { Command } from '@/lib/pairing/commands';
import { LONGEST_NAME } from '@/lib/players/players';
import { agreedResults } from '../referee/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { Alert } from '../ui/notice';
import { useGame, useTerms } from '../ui/table-terms';
import { useStore } from '../ui/use-store';
import type { BoardState } from './board';

interface Props {
  screen: SecondScreen;
  state: BoardState;
  onClose: () => void;
}

/** The camera's list of players stays on its device, so here a name is typed. */
export function RemoteMenu({ screen, state, onClose }: Props) {
  const { names, endsChanged, sheet, logs } = state;
  const [terms, ends] = [useTerms(), isDuel(useGame())];
  const { problem } = useStore(screen.link);
  const begun = sheet.lines.length > 0 || logs.length > 1;
  const closing = (command: Command) => () => {
    onClose();
    screen.command(command);
  };

  return (
    <Dialog title="Players and result" onClose={onClose}>
      <div className="grid grid-cols-1 gap-3 wrap-anywhere">
        {byPlace(names, endsChanged).map((name, place) => {
          const label = ends ? `${place ? 'Far' : 'Near'} player` : `Seat ${place + 1}`;
          return (
            <form
              key={`${place} ${name}`}
              className="grid grid-cols-[1fr_auto] items-end gap-2"
              action={(form) =>
                screen.command({ type: 'name', place, name: `${form.get('name')}` })
              }
            >
              <TextField
                label={label}
                name="name"
                dir="auto"
                required
                maxLength={LONGEST_NAME}
                defaultValue={name}
              />
              <Button type="submit" aria-label={`Save the name: ${label}`}>
                Save
              </Button>
            </form>
          );
        })}
        {begun && (
          <p className="text-sm text-muted">
            A name that is saved now gets all of this match’s cards and wins in that seat. For
            someone new, start a new match first.
          </p>
        )}
        {problem && <Alert>{problem}</Alert>}
        <div className="flex flex-wrap gap-2">
          {ends && (
            <Button icon="swap" onClick={closing({ type: 'change-ends' })}>
              Change ends
            </Button>
          )}
          {begun && <Button onClick={closing({ type: 'new-match' })}>New match</Button>}
        </div>
        {sheet.lines.length > 0 && (
          <>
            <h3 className="text-lg">Set this {terms.game}’s result</h3>
            <div className="flex flex-wrap gap-2">
              {agreedResults(names, terms).map(({ words, correction }, i) => (
                <Button key={i} onClick={closing({ type: 'correct', correction })}>
                  {words}
                </Button>
              ))}
              {sheet.result && (
                <Button
                  onClick={closing({
                    type: 'correct',
                    correction: { type: 'result', outcome: null },
                  })}
                >
                  Still playing
                </Button>
              )}
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
