import { once } from 'node:events';
import { createServer as createHttp } from 'node:http';
import { createServer as createHttps } from 'node:https';
import { createServer, isIPv6, type AddressInfo, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { fingerprintOf, localCertificate, suppliedCertificate } from './certificate';
import { lanAddresses } from './lan-addresses';
import { PACKAGE_ROOT } from './package-root';
import { openRelay } from './relay';
import { openSite } from './site';

const DEFAULT_PORT = 3000;
const LOOPBACK = '127.0.0.1';
const EVERY_NETWORK = '0.0.0.0';
const TLS_HANDSHAKE = 0x16;
const FIRST_BYTE_MS = 30_000;

export interface ServeOptions {
  /** Without one, `PORT` and then 3000. Zero takes any free port. */
  port?: number | string;
  /** Serve HTTPS to the local network, not HTTP to this computer alone. */
  lan?: boolean;
  /** With `lan`: the one address or name to listen on. */
  host?: string;
  cert?: string;
  key?: string;
  /** The folder of the built site. */
  site?: string;
}

export interface Serving {
  url: string;
  /** The same site through this computer's other networks. */
  otherUrls: string[];
  /** Of the certificate, when it was made here and so browsers will warn of it. */
  fingerprint: string | null;
  close(): Promise<void>;
}

function parsePort(port: number | string): number {
  if (!/^\d+$/.test(String(port)) || Number(port) > 65535) {
    throw new Error(`"${port}" is not a port: give a whole number up to 65535.`);
  }
  return Number(port);
}

function explainListenError({ code }: NodeJS.ErrnoException, host: string, port: number): Error {
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return new Error(`${host} is not an address of this computer: check --host.`);
  }
  const cause = code === 'EADDRINUSE' ? 'is already in use' : `could not be opened (${code})`;
  return new Error(`Port ${port} ${cause}: choose another with --port or PORT.`);
}

/** An address typed without `https://` arrives as plain HTTP, and is sent on to HTTPS. */
function secureServer(secure: Server): Server {
  const plain = createHttp(({ headers, url }, response) => {
    response.writeHead(307, { Location: `https://${headers.host}${url}` }).end();
  });
  return createServer((socket) => {
    const drop = () => socket.destroy();
    socket.on('error', drop).setTimeout(FIRST_BYTE_MS, drop);
    socket.once('data', (first) => {
      socket.setTimeout(0).pause().unshift(first);
      (first[0] === TLS_HANDSHAKE ? secure : plain).emit('connection', socket);
      process.nextTick(() => socket.resume());
    });
  });
}

/** Serves the built app and its relay. It prints nothing: the caller shows where it is. */
export async function serve(options: ServeOptions = {}): Promise<Serving> {
  const { lan, cert, key } = options;
  const port = parsePort(options.port ?? (process.env.PORT || DEFAULT_PORT));
  if (!lan && (options.host || cert || key))
    throw new Error('--host, --cert and --key need --lan.');
  if (!cert !== !key) throw new Error('--cert and --key go together: give both files.');
  const { basePath, listener } = await openSite(options.site ?? join(PACKAGE_ROOT, 'out'));

  const host = lan ? (options.host ?? EVERY_NETWORK) : LOOPBACK;
  const names = !lan ? ['localhost'] : host === EVERY_NETWORK ? lanAddresses() : [host];
  if (names.length === 0) {
    throw new Error('This computer is on no network: join the Wi-Fi that the phone is on.');
  }
  const made = lan && !cert ? await localCertificate([...names, 'localhost']) : null;
  const certificate = cert && key ? await suppliedCertificate(cert, key) : made;
  const web: Server = certificate ? createHttps(certificate, listener) : createHttp(listener);
  const server = certificate ? secureServer(web) : web;
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw explainListenError(error, host, port);
  });

  const taken = (server.address() as AddressInfo).port;
  const [url, ...otherUrls] = names.map(
    (name) =>
      `${lan ? 'https' : 'http'}://${isIPv6(name) ? `[${name}]` : name}:${taken}${basePath}`,
  );
  const relay = openRelay(basePath, url);
  web.on('upgrade', relay.upgrade);
  return {
    url,
    otherUrls,
    fingerprint: made && fingerprintOf(made),
    async close() {
      relay.close();
      server.close();
      for (const socket of sockets) socket.destroy();
      await once(server, 'close');
    },
  };
}
