import { useId } from 'react';
import { HIDDEN_GREY, shownSpots } from '@/lib/browser/capture/shown-picture';
import type { TableView } from '@/lib/pipeline/table-view';

const BEYOND_THE_EDGES = { x: '-5%', y: '-5%', width: '110%', height: '110%' };

/** Lies over the live picture, and lets only the stacks show. */
export function RoomCover({ view }: { view: TableView | null }) {
  const id = useId();
  return (
    <>
      <mask id={id}>
        <rect {...BEYOND_THE_EDGES} fill="white" />
        {shownSpots(view).map(({ centre, radius }, i) => (
          <circle key={i} cx={centre.x} cy={centre.y} r={radius} fill="black" />
        ))}
      </mask>
      <rect
        {...BEYOND_THE_EDGES}
        fill={`rgb(${HIDDEN_GREY} ${HIDDEN_GREY} ${HIDDEN_GREY})`}
        mask={`url(#${id})`}
      />
    </>
  );
}
