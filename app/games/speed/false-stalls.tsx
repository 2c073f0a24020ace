import type { HouseRules } from '@/lib/games/speed';
import { falseStalls, falseStallWords } from '@/lib/games/speed/false-stalls';
import { StillPicture } from '../../matches/viewer/still-picture';
import { Button } from '../../ui/button';
import type { ReviewProps } from '../screens';

export function FalseStalls({ timeline, observations, names, stills, onShow }: ReviewProps) {
  const suspects = falseStalls(timeline.sheet, observations, timeline.rules as HouseRules);
  return (
    <div className="grid gap-2 col-span-full">
      <h3 className="text-lg">Probably false stalls</h3>
      {suspects.length === 0 && (
        <p className="text-muted">No sign that anyone flipped with a card to play.</p>
      )}
      {suspects.map((suspect) => {
        const { flip, held } = suspect;
        const still = stills.find(({ call }) => call === held.id);
        return (
          <div
            key={`${flip.id} ${held.id}`}
            className="flex flex-wrap items-center gap-3 rounded-2xl bg-surface p-3"
          >
            {still && <StillPicture still={still} alt="That card being played" className="w-16" />}
            <div className="min-w-0 flex-1 basis-52 wrap-anywhere">
              <p className="font-semibold">{falseStallWords(suspect, names)}</p>
              <p className="text-sm text-muted">
                The flip came at {timeline.clock(flip.touchedAt)}, and this was their first card
                after it, at {timeline.clock(held.touchedAt)}. Hands are hidden, so a late refill
                would explain it too.
              </p>
            </div>
            <Button onClick={() => onShow(flip.id)}>See the flip</Button>
            <Button onClick={() => onShow(held.id)}>See the card</Button>
          </div>
        );
      })}
    </div>
  );
}
