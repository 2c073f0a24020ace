import { Store } from '../store';

/** The screen should be kept on, and this browser isn't doing so. */
export const screenMaySleep = new Store(false);

/** Before iOS 18.4, a Home Screen app's lock does nothing, granted or not (WebKit bug 254545). */
function lockIsEmpty(): boolean {
  const { standalone, maxTouchPoints, userAgent } = navigator as Navigator & {
    standalone?: boolean;
  };
  // An iPad passes for a Mac, and gives only Safari's version, which is the system's.
  const [, major, minor] = /(?:OS |Version\/)(\d+)[._](\d+)/.exec(userAgent) ?? [];
  return Boolean(standalone) && maxTouchPoints > 0 && Number(major) * 100 + Number(minor) < 1804;
}

/** Keeps the screen on, where the browser can, until the returned function is called. */
export function keepAwake(): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  let lock: Promise<WakeLockSentinel | null> | null = null;

  function lose(): null {
    if (!signal.aborted && !document.hidden) screenMaySleep.set(true);
    return (lock = null);
  }
  function hold(held: WakeLockSentinel): WakeLockSentinel {
    if (!signal.aborted) screenMaySleep.set(lockIsEmpty());
    held.addEventListener('release', lose);
    return held;
  }
  function request(): void {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock?.request('screen').then(hold, lose) ?? lose();
  }

  // The browser lets go whenever the page is hidden, and Safari grants a first lock only to a tap.
  for (const event of ['visibilitychange', 'click'])
    document.addEventListener(event, request, { signal });
  request();
  return () => {
    stopped.abort();
    screenMaySleep.set(false);
    void lock?.then((held) => held?.release());
  };
}
