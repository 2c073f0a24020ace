/** The coach. */
export function Owl({ happy, className }: { happy?: boolean; className?: string }) {
  return (
    <svg viewBox="0 0 64 64" aria-hidden className={className}>
      <path d="M8 4l14 8a30 30 0 0120 0l14-8v33a24 25 0 01-48 0z" fill="#9a6232" />
      <ellipse cx="32" cy="50" rx="14" ry="11" fill="#e9cfa4" />
      {[21, 43].map((x) => (
        <g key={x} transform={`translate(${x} 28)`}>
          <circle r="11.5" fill="#fffdf6" />
          {happy ? (
            <path d="M-6 2q6-9 12 0" fill="none" stroke="#231a05" strokeWidth="3" />
          ) : (
            <>
              <circle cy="1" r="5.5" fill="#231a05" />
              <circle cx="2" cy="-1" r="1.8" fill="#fff" />
            </>
          )}
        </g>
      ))}
      <path d="M27 35h10l-5 9z" className="fill-accent" />
    </svg>
  );
}
