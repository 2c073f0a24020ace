/** Tells when another tab may have changed this key of `localStorage`. */
export function onWrittenElsewhere(key: string, listener: () => void): void {
  // There is no page while the site is being built.
  if (typeof window === 'undefined') return;
  addEventListener('storage', (event) => event.key === key && listener());
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener('pageshow', (event) => event.persisted && listener());
}
