import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { checkInputFile } from './input-file';
import { writeWhole } from './write-whole';

const DAY_MS = 86_400_000;
/** Apple's devices refuse a certificate that lasts much longer. */
const LIFE_MS = 365 * DAY_MS;

/** Both in PEM. */
export interface Certificate {
  cert: string;
  key: string;
}

function keptFile(): string {
  const settings = process.env.XDG_CONFIG_HOME || process.env.APPDATA || join(homedir(), '.config');
  return join(settings, 'speed-referee', 'lan.pem');
}

function stillServes(pem: string, hosts: string[]): boolean {
  try {
    createSecureContext({ cert: pem, key: pem });
    const kept = new X509Certificate(pem);
    const names = (host: string) => (isIP(host) ? kept.checkIP(host) : kept.checkHost(host));
    return Date.parse(kept.validTo) > Date.now() + DAY_MS && hosts.every(names);
  } catch {
    return false;
  }
}

async function selfSigned(hosts: string[]): Promise<string> {
  const { generate } = await import('selfsigned');
  const altNames = hosts.map((host) =>
    isIP(host) ? { type: 7 as const, ip: host } : { type: 2 as const, value: host },
  );
  const made = await generate([{ name: 'commonName', value: 'Speed Referee' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind this one.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + LIFE_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return `${made.cert.trim()}\n${made.private.trim()}\n`;
}

/** A certificate for these hosts. It is kept, so that a phone shows its warning only once. */
export async function localCertificate(hosts: string[]): Promise<Certificate> {
  const file = keptFile();
  let pem = await readFile(file, 'utf8').catch(() => '');
  if (!stillServes(pem, hosts)) {
    pem = await selfSigned(hosts);
    try {
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      await writeWhole(file, pem, 0o600);
    } catch {
      console.error(`${file} could not be written, so the phone will warn again next time.`);
    }
  }
  return { cert: pem, key: pem };
}

function parsed<Value>(parse: () => Value, problem: string): Value {
  try {
    return parse();
  } catch {
    throw new Error(`${problem}: check --cert and --key.`);
  }
}

export async function suppliedCertificate(certFile: string, keyFile: string): Promise<Certificate> {
  for (const file of [certFile, keyFile]) await checkInputFile(file);
  const [cert, key] = await Promise.all([readFile(certFile, 'utf8'), readFile(keyFile, 'utf8')]);
  const certificate = parsed(
    () => new X509Certificate(cert),
    `${certFile} is not a PEM certificate`,
  );
  const secret = parsed(
    () => createPrivateKey(key),
    `${keyFile} is not a PEM key without a password`,
  );
  if (!certificate.checkPrivateKey(secret)) {
    throw new Error(
      `${keyFile} is not the key of ${certFile}: give the pair that was made together.`,
    );
  }
  return { cert, key };
}

export const fingerprintOf = ({ cert }: Certificate): string =>
  new X509Certificate(cert).fingerprint256;
