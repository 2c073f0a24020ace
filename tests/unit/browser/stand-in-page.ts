import { vi } from 'vitest';

/** A page in a browser that isn't here. Modules imported after this start afresh in it. */
export function standInPage(navigator: object) {
  const document = Object.assign(new EventTarget(), { hidden: false });
  vi.resetModules();
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', navigator);
  const page = {
    /** What WebKit calls processing a user gesture. */
    inTap: false,
    tap(handler = () => {}) {
      page.inTap = true;
      document.dispatchEvent(new Event('click'));
      handler();
      page.inTap = false;
    },
    setHidden(hidden: boolean) {
      document.hidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
  return page;
}
