import { useEffect, type Ref } from 'react';
import { hush, say } from '@/lib/browser/audio/speech';
import { playTone } from '@/lib/browser/audio/tones';
import { settings } from '@/lib/browser/storage/settings';
import type { Reply } from '@/lib/games/replies';
import { Icon } from '../ui/icons';
import { Owl } from './owl';

/** Slower than the referee, for a child. */
const RATE = 0.95;

interface Props {
  /** Each new object is said aloud, even with the same words. */
  said: Reply;
  /** Shown but not said. */
  quiet?: boolean;
  ref?: Ref<HTMLDivElement>;
}

/** The coach's words, on the screen and aloud. A tap on the owl says them again. */
export function CoachBubble({ said, quiet, ref }: Props) {
  useEffect(() => {
    if (quiet) return;
    const { speech, tones } = settings.get();
    if (tones && said.mood === 'right') playTone('good');
    if (speech) say(said.words, RATE);
    return hush;
  }, [said, quiet]);

  return (
    <div className="mx-auto flex w-full max-w-3xl items-center gap-2 sm:gap-4">
      <button
        type="button"
        aria-label="Say it again"
        onClick={() => say(said.words, RATE)}
        className="relative shrink-0 rounded-2xl"
      >
        <Owl happy={said.mood === 'right'} className="size-13 sm:size-20 short:size-11" />
        <span className="absolute -right-1 -bottom-1 rounded-full bg-accent p-1 text-xs text-on-accent sm:text-base">
          <Icon name="speaker" />
        </span>
      </button>
      <div
        ref={ref}
        tabIndex={-1}
        role="status"
        aria-label="Coach"
        className={`paper flex min-h-28 min-w-0 flex-1 items-center rounded-3xl rounded-bl-md border-4 bg-surface px-3 py-1 text-ink shadow-card outline-none sm:min-h-24 sm:px-6 short:px-2 ${said.mood === 'wrong' ? 'border-accent' : 'border-transparent'}`}
      >
        <p className="font-display text-xl leading-tight font-bold sm:text-3xl short:text-lg">
          {said.mood !== 'note' && (
            <Icon
              name={said.mood === 'right' ? 'check' : 'bulb'}
              className="mr-2 inline align-[-0.2em]"
            />
          )}
          {said.words}
        </p>
      </div>
    </div>
  );
}
