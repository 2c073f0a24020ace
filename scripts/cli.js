import { pathToFileURL } from 'node:url';
import { bundleCli } from './steps/bundle-cli.js';
import { install } from './steps/install.js';

install();
const binary = await bundleCli();
// npm moves to the project's folder, but the user's paths start from where they typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(binary).href);
