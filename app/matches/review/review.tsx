import type { ReviewProps } from '../../games/screens';
import { useScreens } from '../../games/screens-of';
import { FiguresTable } from './figures-table';
import { RaceChart } from './race-chart';

export function Review(props: ReviewProps) {
  const { timeline, names } = props;
  const { Review: OwnReview } = useScreens();
  const columns = names.length > 2 ? '' : 'md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]';
  return (
    <section
      aria-label="Review"
      className={`felt grid grid-cols-1 gap-x-10 gap-y-5 rounded-3xl p-4 lg:p-6 ${columns}`}
    >
      <h2 className="col-span-full text-2xl">How it went</h2>
      <RaceChart timeline={timeline} names={names} />
      <FiguresTable timeline={timeline} names={names} />
      {OwnReview && <OwnReview {...props} />}
    </section>
  );
}
