import { isPlayedElsewhere } from '@/lib/browser/storage/match-lock';
import { Notice } from '../../ui/notice';
import { useStored } from '../use-stored';

/** A second referee would take the camera and the processor from the first. */
export function OtherTab() {
  return (
    useStored(isPlayedElsewhere)?.value && (
      <Notice title="The referee is open in another tab" className="mb-3">
        Its match goes on there. Close that tab before you start one here.
      </Notice>
    )
  );
}
