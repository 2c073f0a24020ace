import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Inputs } from './inputs';
import { bySize, type Cost, type Row } from './row';

const TELL_PEAK = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

/** Runs Node in a process of its own. The shell's `times` counts the children that Node can't. */
async function costOf(cwd: string, args: string[]): Promise<Cost> {
  const started = performance.now();
  const node = [process.execPath, '--import', TELL_PEAK, ...args];
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', '"$@" >/dev/null && times', 'sh', ...node],
    { cwd, encoding: 'utf8' },
  );
  const wall = performance.now() - started;
  if (status !== 0) throw new Error(stderr);
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)];
  const processor = times.reduce((ms, [, min, s]) => ms + 60_000 * +min + 1000 * +s, 0);
  return { wall, processor, megabytes: +/peak (\d+)/.exec(stderr)![1] / 1000 };
}

/** The command line's rows, which `beside` runs too, and the library's. Each includes its start. */
export function nodeRows(inputs: Inputs, beside?: string): Record<string, Row> {
  const { folder, pictures, videos, matches } = inputs;
  const checkouts = beside ? ['.', beside] : ['.'];
  // This bundles the command.
  for (const cwd of checkouts) execFileSync(process.execPath, ['scripts/cli.js', '-V'], { cwd });
  const command = (...args: string[]): Row =>
    checkouts.map((cwd) => () => costOf(cwd, ['dist/speed-referee.js', ...args]));
  const deck: Row = checkouts.map(
    (cwd) => () =>
      costOf(cwd, ['dist/speed-referee.js', 'deck', '--out', mkdtempSync(join(folder, 'deck'))]),
  );
  const program = (entry: string, code: string, ...files: string[]): Row => {
    const whole = `import * as it from '${entry}'; for (const file of process.argv.slice(1)) ${code};`;
    return [() => costOf('.', ['--input-type=module', '-e', whole, ...files])];
  };
  return {
    'command start': command('--version'),
    ...bySize('command read', pictures, (files) => command('read', ...files)),
    ...bySize('command video', videos, (file) => command('video', file)),
    ...bySize('command replay', matches, (file) => command('replay', file)),
    'command deck': deck,
    'library start': program('speed-referee', ''),
    ...bySize('library read', pictures, (files) =>
      program('speed-referee', 'await it.readCard(file)', ...files),
    ),
    ...bySize('library video', videos, (file) =>
      program('speed-referee', 'for await (const call of it.refereeVideo(file))', file),
    ),
    ...bySize('library replay', matches, (file) =>
      program('speed-referee/core', 'it.readMatch(fs.readFileSync(file))', file),
    ),
  };
}
