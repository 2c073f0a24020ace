'use client';

import { useEffect, useState } from 'react';
import { Unseen } from './unseen';

/** How far the second half of a double tap may stray, in CSS pixels. */
const REACH = 40;
const CONTROLS = 'button, a, label, summary, dialog';
/** A double click selects a word in a field. `data-rapid` marks what is meant to be tapped fast. */
const UNGUARDED = 'select, input:not([type=checkbox]), [data-rapid], [data-unseen]';

/**
 * Makes a double tap one tap, on every control, by covering the spot that was tapped for a moment.
 * The page has one, and so has each dialog, since nothing outside a dialog can cover it.
 */
export function TapGuard() {
  const [tap, setTap] = useState<{ count: number; left: number; top: number } | null>(null);
  useEffect(() => {
    function note({ target, detail, clientX, clientY }: MouseEvent): void {
      // A click from the keyboard has no detail.
      if (detail === 0 || !(target instanceof Element)) return;
      if (!target.closest(CONTROLS) || target.closest(UNGUARDED)) return;
      const spot = { left: clientX - REACH, top: clientY - REACH };
      setTap((last) => ({ count: (last?.count ?? 0) + 1, ...spot }));
    }
    addEventListener('click', note, true);
    return () => removeEventListener('click', note, true);
  }, []);
  if (!tap) return null;
  const { count, ...spot } = tap;
  const size = { width: 2 * REACH, height: 2 * REACH };
  return <Unseen key={count} style={{ position: 'fixed', cursor: 'pointer', ...spot, ...size }} />;
}
