const LABEL = 'fill-ink text-[13px] font-medium';
const STACKS = [104, 134, 164, 194];

/** The table from its end: a phone up high on the left, or a laptop tilted down on the right. */
export function ProppingPicture({ className }: { className?: string }) {
  return (
    <svg
      viewBox="0 0 320 200"
      role="img"
      aria-label="A phone on a stack of books, or a laptop on a box with its lid tilted forward, looks down at the row of cards from 30 to 60 centimetres up."
      className={className}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <path d="M60 44L94 170H226Z" className="fill-accent/30" />
      <path d="M262 62L94 170H226Z" className="fill-white/12" />
      <rect x="2" y="170" width="316" height="8" rx="4" fill="#c8975a" />

      <rect x="8" y="150" width="62" height="19" rx="3" fill="#9c2430" />
      <rect x="12" y="132" width="56" height="17" rx="3" fill="#efe4cb" />
      <rect x="6" y="112" width="60" height="19" rx="3" fill="#35598f" />
      <rect x="11" y="96" width="56" height="15" rx="3" className="fill-accent" />
      <path d="M20 95V66h20v29z" fill="#efe4cb" />
      <path d="M20 73c-11 0-11 15 0 15" fill="none" stroke="#efe4cb" strokeWidth="3" />
      <g transform="rotate(28 46 62)">
        <rect x="41" y="28" width="10" height="60" rx="4" fill="#161b19" stroke="#fff" />
        <circle cx="51" cy="39" r="3.5" className="fill-accent" />
      </g>

      <rect x="254" y="122" width="60" height="47" rx="3" fill="#b08650" />
      <path d="M254 133h60" stroke="#8a6538" strokeWidth="2" />
      <path d="M250 118h58l-40-58" fill="none" stroke="#dfe3e1" strokeWidth="6" />
      <circle cx="266" cy="63" r="3.5" className="fill-accent" />

      {STACKS.map((x, i) => {
        const height = i % 3 ? 4 : 8;
        return <rect key={x} x={x} y={169 - height} width="22" height={height} fill="#fff" />;
      })}

      <g textAnchor="middle" className={LABEL}>
        <text x="52" y="18">
          a phone
        </text>
        <text x="272" y="44">
          or a laptop
        </text>
        <text x="160" y="196">
          30 to 60 cm up, looking down
        </text>
      </g>
    </svg>
  );
}
