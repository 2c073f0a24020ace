'use client';

import { useEffect } from 'react';
import { keepOffline } from '@/lib/browser/page/offline';

/** Whichever page is visited first saves the whole app. */
export function KeepOffline() {
  useEffect(() => void keepOffline(), []);
  return null;
}
