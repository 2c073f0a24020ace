'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { sitePath } from '@/lib/browser/page/site-path';

const PAGES = [
  { href: '/referee/', name: 'Referee' },
  { href: '/evening/', name: 'Evening' },
  { href: '/learn/', name: 'Learn' },
  { href: '/matches/', name: 'Matches' },
];

export function SiteHeader() {
  const path = usePathname();
  return (
    <header className="mx-auto flex w-full max-w-7xl items-center justify-between gap-2 px-3 py-1.5 sm:px-6 sm:py-3 print:hidden short:px-2 short:py-0">
      <Link href="/" className="flex min-h-11 min-w-11 items-center gap-2.5 rounded-lg">
        <img src={sitePath('/icon.svg')} alt="" width={32} height={32} />
        <span className="font-display text-xl font-bold max-[560px]:sr-only">Speed Referee</span>
      </Link>
      <nav aria-label="Pages" className="flex sm:gap-2">
        {PAGES.map(({ href, name }) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            aria-current={`${path}/`.startsWith(href) ? 'page' : undefined}
            className="flex min-h-11 items-center rounded-lg px-3 max-[420px]:px-1.5 max-[360px]:text-sm font-medium text-muted decoration-accent decoration-[3px] underline-offset-8 hover:text-ink aria-[current]:text-ink aria-[current]:underline"
          >
            {name}
          </Link>
        ))}
      </nav>
    </header>
  );
}
