const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6',
  bulb: 'M9 17v-2.5a6.5 6.5 0 116 0V17zM10 21h4',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7',
  cards: 'M10 4h10v14H10zM10 7L3.5 8.5l3 12.5 8-2',
  check: 'M4 13l5 5L20 6',
  close: 'M6 6l12 12M18 6L6 18',
  covered: 'M8 13V6M12 12V4M16 13V6M8 13l-3-1 3 7a5 5 0 004 2c4 0 7-2 7-7V9',
  equal: 'M5 9h14M5 15h14',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6',
  blind: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM4 20L20 4',
  fast: 'M4 6l8 6-8 6zM13 6l8 6-8 6z',
  film: 'M3 5h18v14H3zM7 5v14M17 5v14M3 12h4M17 12h4',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  ladder: 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  pause: 'M8 5v14M16 5v14',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21a8 6 0 0116 0',
  play: 'M7 4l13 8-13 8z',
  question: 'M8.5 8.5a3.5 3.5 0 115 3.2c-1 .5-1.5 1.3-1.5 2.8M12 19v.1',
  redo: 'M16 4l5 5-5 5M21 9H10a6 6 0 000 12h3',
  search: 'M10 4a6 6 0 100 12 6 6 0 000-12M15 15l5 5',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  speaker: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 010 6M19 6a8 8 0 010 12',
  swap: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-3',
  warning: 'M12 3l10 18H2zM12 10v5M12 18v.1',
};

export type IconName = keyof typeof PATHS;

/** Drawn in the colour and size of the text beside it, which must carry the meaning. */
export function Icon({ name, className = '' }: { name: IconName; className?: string }) {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      className={`size-[1.2em] shrink-0 fill-none stroke-current stroke-2 ${className}`}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
