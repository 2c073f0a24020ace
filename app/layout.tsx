import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { sitePath } from '@/lib/browser/page/site-path';
import './globals.css';
import { KeepOffline } from './keep-offline';
import { SiteHeader } from './ui/site-header';
import { TapGuard } from './ui/tap-guard';

export const metadata: Metadata = {
  title: { default: 'Speed Referee', template: '%s · Speed Referee' },
  description: 'Play Speed with real cards. Your camera calls the fouls, the flips and the winner.',
  manifest: sitePath('/manifest.webmanifest'),
  icons: { icon: sitePath('/icon.svg'), apple: sitePath('/icon-180.png') },
};

export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f7f2e8' },
    { media: '(prefers-color-scheme: dark)', color: '#0d1512' },
  ],
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body className="flex min-h-dvh flex-col">
        <SiteHeader />
        <main className="mx-auto flex w-full max-w-7xl flex-1 flex-col px-3 pb-3 sm:px-6 sm:pb-6 short:px-2 short:pb-2">
          {children}
        </main>
        <TapGuard />
        <KeepOffline />
      </body>
    </html>
  );
}
