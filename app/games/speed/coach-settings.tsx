import { useState } from 'react';
import { chairsAt, giveHelp } from '@/lib/browser/session/chosen-table';
import { playerStore } from '@/lib/browser/storage/player-store';
import { rulesIn, settings } from '@/lib/browser/storage/settings';
import { nextLesson } from '@/lib/coach/progress';
import { DEFAULT_RULES, type HouseRules } from '@/lib/games/speed';
import { STEPS } from '@/lib/games/speed/coach/ladder';
import { SPEED } from '@/lib/games/speed/game';
import { namesOf } from '@/lib/matches/match';
import { EMPTY_CHAIR, occupied, withRung, withSeated, type Chair } from '@/lib/players/chairs';
import { idOf, type Seat } from '@/lib/players/players';
import { useLearner } from '../../learn/use-learner';
import { SeatPickers } from '../../players/seat-pickers';
import { useChairs } from '../../players/use-players';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choice, Toggle, waits } from '../../ui/fields';
import { useStore } from '../../ui/use-store';
import { RungPicker } from './rung-picker';

interface Props {
  chairs: Chair[];
  onCoach: (place: number, coached: boolean) => void;
}

/** Who is coached in a real game, and how soon the coach speaks. */
function CoachSettings({ chairs, onCoach }: Props) {
  const { hintMs } = useStore(settings);
  return (
    <div className="divide-y divide-line">
      {namesOf({ seats: chairs }).map((name, place) => (
        <Toggle
          key={place}
          label={`Coach ${name}`}
          checked={chairs[place].coached}
          onChange={(coached) => onCoach(place, coached)}
        />
      ))}
      {chairs.some(({ coached }) => coached) && (
        <Choice
          label="Wait before a spoken hint"
          value={hintMs}
          options={waits(2, 4, 6, 10, 15, 30)}
          onChange={(hintMs) => settings.update({ hintMs })}
        />
      )}
    </div>
  );
}

export function TableCoach({ rules }: { rules: HouseRules }) {
  const coach = (at: number, coached: boolean) =>
    giveHelp(rules, (place) => (place === at ? { coached } : {}));
  return <CoachSettings chairs={useChairs(rules)} onCoach={coach} />;
}

const chairFor = ({ name, player }: Seat): Chair =>
  occupied([{ ...EMPTY_CHAIR, name, player }], playerStore.get())[0];

/** The learner keeps their chair, or else takes a free one or the near one, with the coach on. */
function proposedFor(learner: Seat): Chair[] {
  const chairs = chairsAt(DEFAULT_RULES);
  const own = chairs.findIndex((chair) => idOf(chair) === idOf(learner));
  const free = chairs.findIndex((chair) => !idOf(chair));
  const place = own < 0 ? Math.max(0, free) : own;
  return chairs.with(place, { ...(own < 0 ? chairFor(learner) : chairs[own]), coached: true });
}

/** Proposes a table for the learner. Nobody is seated until they go to it. */
export function CoachedGameButton({ large }: { large?: boolean }) {
  const learner = useLearner();
  const [chairs, setChairs] = useState<Chair[] | null>(null);
  const rules = rulesIn(useStore(settings), SPEED);
  function inTurns(): void {
    const proposed = proposedFor(learner);
    const place = proposed.findIndex((chair) => idOf(chair) === idOf(learner));
    setChairs(withRung(proposed, place, STEPS[0]));
  }
  return (
    <>
      {!nextLesson(learner, SPEED.course) && (
        <Button icon="ladder" large={large} onClick={inTurns}>
          Real cards, in turns
        </Button>
      )}
      <Button icon="cards" large={large} onClick={() => setChairs(proposedFor(learner))}>
        A real game, with the coach
      </Button>
      {chairs && (
        <Dialog title="A real game, with the coach" onClose={() => setChairs(null)}>
          <p className="mb-3 text-muted">
            The coach shows what each pile takes, says it after a wait, and is gentle about wrong
            cards. It can’t see anyone’s hand.
          </p>
          <SeatPickers
            seats={chairs}
            ends
            onPick={(place, seat) =>
              setChairs(withSeated(chairs, place, chairFor(seat), playerStore.get()))
            }
          />
          <div className="mt-3">
            <RungPicker rules={rules} chairs={chairs} onChange={setChairs} />
          </div>
          <CoachSettings
            chairs={chairs}
            onCoach={(place, coached) =>
              setChairs(chairs.with(place, { ...chairs[place], coached }))
            }
          />
          <ButtonLink
            href="/referee/"
            look="primary"
            large
            icon="camera"
            className="mt-3 w-full"
            onClick={() => {
              settings.update({ game: SPEED.id });
              giveHelp(DEFAULT_RULES, (place) => ({ player: undefined, ...chairs[place] }));
            }}
          >
            To the table
          </ButtonLink>
        </Dialog>
      )}
    </>
  );
}
