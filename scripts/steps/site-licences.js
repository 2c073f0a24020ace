import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './files.js';
import { ROOT } from './run.js';

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const manifestOf = (name) => JSON.parse(read('node_modules', name, 'package.json'));

function importedByPages() {
  const sources = ['app', 'lib']
    .flatMap((folder) => filesIn(join(ROOT, folder)).map((path) => `${folder}/${path}`))
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith('lib/cli/'));
  const imports = /(?:from |import\()'((?:@[\w-]+\/)?\w[\w.-]*)['/]/g;
  return sources.flatMap((path) => [...read(path).matchAll(imports)].map(([, name]) => name));
}

function noticeOf(name) {
  const { version, license } = manifestOf(name);
  const texts = readdirSync(join(ROOT, 'node_modules', name))
    .filter((file) => /^(licen[cs]e|notice)(\.(md|txt))?$/i.test(file))
    .map((file) => read('node_modules', name, file));
  const source = `Source: https://www.npmjs.com/package/${name}`;
  return [`${name} ${version} (${license})\n${source}`, ...texts].join('\n\n');
}

/** The built site holds copies of its libraries, so their licences must travel with it. */
export function addLicences(site) {
  const { packages } = JSON.parse(read('package-lock.json'));
  const names = new Set([...importedByPages(), 'react-dom', 'tailwindcss']);
  const installed = (name) => `node_modules/${name}` in packages && !name.startsWith('@types/');
  for (const name of names) {
    if (!installed(name)) names.delete(name);
    // Next's own dependencies are build tools.
    else if (name !== 'next')
      for (const needed in manifestOf(name).dependencies) if (installed(needed)) names.add(needed);
  }
  const notices = [read('NOTICE'), read('LICENSE'), ...[...names].sort().map(noticeOf)];
  writeFileSync(join(site, 'licences.txt'), notices.join(`\n${'-'.repeat(80)}\n\n`));
}
