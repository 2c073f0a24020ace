import { SPEEDS, type Playhead } from '@/lib/browser/recording/playhead';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icons';
import { MarksKey } from './scrubber';
import { usePosition } from './use-playhead';

function Step(props: { playhead: Playhead; by: 'call' | 'frame'; direction: 1 | -1 }) {
  const { playhead, by, direction } = props;
  const name = `${direction > 0 ? 'Next' : 'Previous'} ${by}`;
  return (
    <Button
      aria-label={name}
      title={name}
      data-rapid
      className="h-12 w-12 flex-col gap-0! px-0! text-[0.65rem] leading-none"
      onClick={() => (by === 'call' ? playhead.stepCall(direction) : playhead.stepFrame(direction))}
    >
      <Icon
        name={by === 'call' ? 'fast' : 'forward'}
        className={`text-sm ${direction < 0 ? 'rotate-180' : ''}`}
      />
      {by}
    </Button>
  );
}

export function Transport({ playhead }: { playhead: Playhead }) {
  const playing = usePosition(playhead, ({ playing }) => playing);
  const speed = usePosition(playhead, ({ speed }) => speed);
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-6 gap-y-2 md:justify-between">
      <div className="flex items-center gap-1 sm:gap-2">
        <Step playhead={playhead} by="call" direction={-1} />
        <Step playhead={playhead} by="frame" direction={-1} />
        <Button
          look="primary"
          icon={playing ? 'pause' : 'play'}
          aria-label={playing ? 'Pause' : 'Play'}
          className="h-12 w-16"
          onClick={() => playhead.toggle()}
        />
        <Step playhead={playhead} by="frame" direction={1} />
        <Step playhead={playhead} by="call" direction={1} />
      </div>
      <div className="max-md:order-last">
        <MarksKey />
      </div>
      <div role="group" aria-label="Speed" className="flex">
        {SPEEDS.map((choice) => (
          <Button
            key={choice}
            look="quiet"
            aria-pressed={choice === speed}
            className="px-2.5! text-sm aria-pressed:border-ink"
            onClick={() => playhead.setSpeed(choice)}
          >
            {choice}×
          </Button>
        ))}
      </div>
    </div>
  );
}
