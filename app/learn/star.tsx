interface Props {
  /** An outline, for a star still to be won. */
  hollow?: boolean;
  className?: string;
}

export function Star({ hollow, className = '' }: Props) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`shrink-0 ${className}`}>
      <path
        d="M12 2l3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.9z"
        strokeLinejoin="round"
        strokeWidth="1.5"
        className={hollow ? 'fill-none stroke-muted' : 'fill-accent stroke-[#b9811a]'}
      />
    </svg>
  );
}
