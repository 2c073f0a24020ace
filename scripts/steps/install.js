import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, ROOT } from './run.js';

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(join(ROOT, manifest)) &&
      readJson(manifest).version === packages[`node_modules/${name}`].version
    );
  });
}

/** Installs the locked packages, unless they are there already. */
export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`speed-referee needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  }
  if (isInstalled()) return;
  console.error('Installing packages…');
  // None of them needs its install script, and ours would build before it is asked to.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  // A global install from a git URL runs this with its own settings in the environment.
  args.push('--global=false', '--location=project', '--dry-run=false', '--prefix=.');
  if (!attempt('npm', args, { shell: process.platform === 'win32' })) {
    fail('npm could not install the packages. Check the network and try again.');
  }
}
