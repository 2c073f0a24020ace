'use client';

import Link from 'next/link';
import { useEffect, useState, type ReactNode } from 'react';
import { openAudio } from '@/lib/browser/audio/context';
import { Button, ButtonLink } from '../ui/button';
import { Icon } from '../ui/icons';
import { Alert } from '../ui/notice';
import { PlayingCard } from '../ui/playing-card';
import { HeroTable } from './hero-table';
import { HomeFooter } from './home-footer';

const DOORS = [
  {
    href: '/learn/',
    cards: ['QD', 'KS', 'AH'],
    title: 'Learn to play',
    text: 'Short lessons that you play, on screen or with real cards, and a bot to practise against.',
  },
  {
    href: '/evening/',
    cards: ['JC', 'QH', 'KC'],
    title: 'Play an evening',
    text: 'Three to eight take turns. The referee calls who is next, and keeps the standings.',
  },
  {
    href: '/matches/',
    cards: ['7S', '8D', '7C'],
    title: 'Your matches',
    text: 'Replay any game, call by call, and settle who got there first.',
  },
] as const;
const FAN = ['-rotate-12', '-ml-7 -translate-y-1', '-ml-7 rotate-12'];

export function Home() {
  const [demo, setDemo] = useState<ReactNode>(null);
  const [fetching, setFetching] = useState<'busy' | 'failed' | null>(null);

  useEffect(() => {
    const close = () => setDemo(null);
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);

  // The referee's code is fetched only now, which keeps the first visit light.
  async function watchDemo(): Promise<void> {
    openAudio();
    setFetching('busy');
    const loaded = await import('./demo').catch(() => null);
    setFetching(loaded ? null : 'failed');
    if (!loaded) return;
    // The demo has a place in the history, so that Back closes it.
    history.pushState(null, '');
    setDemo(<loaded.Demo match={loaded.startDemo()} onClose={() => history.back()} />);
  }

  if (demo) return demo;
  return (
    <div className="flex flex-1 flex-col gap-3 sm:gap-5">
      <section className="felt grid flex-1 items-center gap-8 overflow-hidden rounded-3xl px-5 py-8 sm:p-10 md:grid-cols-[1.3fr_1fr] lg:px-16">
        <div>
          <h1 className="text-4xl leading-[1.05] lg:text-6xl">
            <span className="block">You play Speed.</span> Your camera referees.
          </h1>
          <p className="mt-4 max-w-lg text-lg text-muted lg:text-xl">
            Prop up a phone or a webcam and deal an ordinary deck. It calls the fouls, the flips and
            the winner, out loud.
          </p>
          <div className="mt-7 flex flex-wrap gap-3 max-sm:flex-col">
            <ButtonLink href="/referee/" look="primary" large icon="camera">
              Referee a game
            </ButtonLink>
            <Button large icon="play" disabled={fetching === 'busy'} onClick={watchDemo}>
              Watch the demo
            </Button>
          </div>
          {fetching === 'failed' && (
            <Alert className="mt-3">
              The demo could not be fetched. Check the connection and try again.
            </Alert>
          )}
          <p className="mt-5 text-sm text-muted">
            The demo needs no camera or cards. No picture ever leaves this device.
          </p>
        </div>
        <HeroTable />
      </section>
      <div className="grid gap-3 sm:gap-5 lg:grid-cols-3">
        {DOORS.map(({ href, cards, title, text }) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            className="flex items-center gap-5 rounded-3xl border border-line bg-surface p-5 transition hover:border-ink sm:p-6"
          >
            <div aria-hidden className="flex shrink-0 pl-1">
              {cards.map((card, i) => (
                <PlayingCard key={card} card={card} className={`w-11 ${FAN[i]}`} />
              ))}
            </div>
            <div className="flex-1">
              <h2 className="text-2xl">{title}</h2>
              <p className="text-muted">{text}</p>
            </div>
            <Icon name="forward" className="max-sm:hidden lg:hidden" />
          </Link>
        ))}
      </div>
      <HomeFooter />
    </div>
  );
}
