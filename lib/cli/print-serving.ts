import { renderUnicodeCompact } from 'uqr';
import type { Serving } from './serve';

/** The blocks are the code's light squares, so the colours are fixed whatever the theme. */
function qrCode(url: string): string {
  const code = renderUnicodeCompact(url, { border: 2 });
  return process.stdout.isTTY ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}

export function printServing({ url, otherUrls, fingerprint }: Serving): void {
  console.log(`Speed Referee is at ${url}`);
  if (!url.startsWith('https:')) return console.log('To use a phone as the camera, add --lan.');
  if (otherUrls.length > 0) console.log(`On other networks: ${otherUrls.join(', ')}`);
  console.log(`\nScan this with a phone on the same Wi-Fi:\n\n${qrCode(url)}\n`);
  if (!fingerprint) return;
  console.log(
    [
      'The phone will warn once that the connection is not private, because this computer',
      'made the certificate itself. Tap "Advanced" or "Show Details", and go on to the site.',
      `The certificate's SHA-256 fingerprint is ${fingerprint}`,
    ].join('\n'),
  );
}
