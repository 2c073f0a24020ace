import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError, Option } from 'commander';
import { PAPERS } from '../artwork/sheets';
import { GAME_IDS } from '../games/rules';
import { PACKAGE_ROOT } from './package-root';
import type { ServeOptions } from './serve';
import { exitOnFailedOutput } from './standard-output';

const { version, description } = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'),
) as Record<string, string>;
const program = new Command('speed-referee').description(description).version(version);
// Commander would exit before a failed write of its help is noticed.
program.exitOverride();
const game = (): Option =>
  new Option('--game <name>', 'the game being played').choices(GAME_IDS).default(GAME_IDS[0]);

// Each command imports its own code, since loading all of their packages takes a second.
program
  .command('read')
  .description('read the top card of the pile at the centre of each picture')
  .argument('<pictures...>')
  .addOption(game())
  .option('--json', 'print a line of JSON for each picture')
  .action(async (files, options) => (await import('./read')).read(files, options));

program
  .command('video')
  .description('referee a filmed game (needs ffmpeg)')
  .argument('<file>', 'a video, or - for a stream on standard input')
  .addOption(game())
  .option('--players <number>', 'with --game hexal, how many play')
  .option('--rules <rules.json>', "house rules, with the keys of a match file's rules")
  .option('--names <a,b>', 'the players, from the bottom of the picture clockwise')
  .option('--live', 'print a line of JSON for each call as it is made')
  .option('--out <match.json>', 'save the match, to replay or to import')
  .option('--force', 'with --out, replace a file that is there')
  .option('--json', 'print one JSON document')
  .action(async (file, options) => (await import('./video-command')).video(file, options));

program
  .command('deck')
  .description('write our own Hexal deck: a picture of each card, and a PDF to print')
  .addOption(new Option('--game <name>', 'the game').choices(['hexal']).default('hexal'))
  .requiredOption('--out <folder>', 'where to write it')
  .addOption(new Option('--paper <size>', 'the paper').choices(Object.keys(PAPERS)).default('a4'))
  .option('--backs', 'add a page of backs after each sheet, for two-sided printing')
  .option('--force', 'replace files that are there')
  .action(async (options) => (await import('./deck')).deck(options));

program
  .command('replay')
  .description('print the calls and result of a saved match (.json or .zip)')
  .argument('<match>')
  .option('--json', 'print one JSON document')
  .action(async (file, options) => (await import('./replay')).replay(file, options));

program
  .command('serve')
  .description('serve the app (the default)')
  .option('--port <number>', 'the port; otherwise PORT, or 3000')
  .option('--lan', 'serve HTTPS to phones on this network, and show a QR code')
  .option('--host <address>', 'with --lan, listen on this address only')
  .option('--cert <file>', 'with --lan, your own certificate (PEM)')
  .option('--key <file>', 'its private key (PEM)')
  .action(async (options: ServeOptions) => {
    const serving = await (await import('./serve')).serve(options);
    (await import('./print-serving')).printServing(serving);
  });

exitOnFailedOutput();

const [first] = process.argv.slice(2);
if (first === undefined || /^--(port|lan|host|cert|key)/.test(first))
  process.argv.splice(2, 0, 'serve');
await program.parseAsync().catch((error: Error) => {
  const told = error instanceof CommanderError;
  if (!told) console.error(error.message);
  process.exitCode = told ? error.exitCode : 1;
});
