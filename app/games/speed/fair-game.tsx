import { useState } from 'react';
import { giveHelp } from '@/lib/browser/session/chosen-table';
import type { HouseRules } from '@/lib/games/speed';
import { namesOf } from '@/lib/matches/match';
import { rulesBetween } from '@/lib/players/chairs';
import { helpIn } from '@/lib/players/players';
import { useChairs } from '../../players/use-players';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TableCoach } from './coach-settings';
import { RungPicker, rungTitle } from './rung-picker';

/** Shows the rung of the two in the chairs, and opens the ladder. */
export function FairGameButton({ rules, midMatch }: { rules: HouseRules; midMatch?: boolean }) {
  const chairs = useChairs(rules);
  const [open, setOpen] = useState(false);
  const title = rungTitle(rulesBetween(rules, chairs), namesOf({ seats: chairs }));
  return (
    <>
      <Button icon="ladder" className="leading-tight wrap-anywhere" onClick={() => setOpen(true)}>
        {title === 'Level' ? (
          'A fair game'
        ) : (
          <>
            <span className="sr-only">A fair game: </span>
            {title}
          </>
        )}
      </Button>
      {open && (
        <Dialog title="A fair game" onClose={() => setOpen(false)}>
          {midMatch && (
            <p className="mb-2 text-sm text-muted">A new rung applies from the next match.</p>
          )}
          <RungPicker
            rules={rules}
            chairs={chairs}
            onChange={(chosen) => giveHelp(rules, (place) => helpIn(chosen[place]))}
          />
          <TableCoach rules={rules} />
          <Button look="primary" large className="mt-3 w-full" onClick={() => setOpen(false)}>
            Done
          </Button>
        </Dialog>
      )}
    </>
  );
}
