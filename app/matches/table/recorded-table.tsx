import type { ComponentProps } from 'react';
import type { LiveRecording } from '@/lib/browser/recording/live-recording';
import { useScreens } from '../../games/screens-of';
import { LiveTable } from '../../referee/live-table';
import { TableTerms } from '../../ui/table-terms';
import { useStore } from '../../ui/use-store';
import { StorageWarning, UnsavedMatches } from './storage-warning';
import { useHearings } from './use-hearings';

type Props = ComponentProps<typeof LiveTable> & { recording: LiveRecording };

/** The live table, with what its recording adds: a challenge, a replay and any storage trouble. */
export function RecordedTable(props: Props) {
  const { rules, deck } = useStore(props.match.state);
  return (
    <TableTerms rules={rules} deck={deck}>
      <TableWithHearings {...props} />
    </TableTerms>
  );
}

function TableWithHearings({ recording, ...table }: Props) {
  const { challengeButton, replayButton, dialog } = useHearings(table.match, recording);
  const [{ NextStep }, { id }] = [useScreens(), useStore(recording.recorder).match];
  return (
    <>
      <UnsavedMatches />
      <StorageWarning recording={recording} />
      <LiveTable
        {...table}
        controls={challengeButton}
        afterGame={replayButton}
        offers={NextStep && <NextStep match={table.match} id={id} />}
      />
      {dialog}
    </>
  );
}
