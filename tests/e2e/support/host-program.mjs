// A program with a TF.js of its own, run beside the installed package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs';

/** The text of an entry, and of every chunk that it loads. */
function codeOf(url) {
  const code = readFileSync(new URL(url), 'utf8');
  const chunks = [...code.matchAll(/"(\.\/chunk-\w+\.js)"/g)];
  return code + chunks.map(([, path]) => codeOf(new URL(path, url))).join('');
}
assert.doesNotMatch(codeOf(import.meta.resolve('speed-referee/games')), /tensorflow/);
assert.doesNotMatch(codeOf(import.meta.resolve('speed-referee/core')), /from "(node:|sharp)/);

await tf.setBackend('cpu');
const state = () => ({
  backend: tf.getBackend(),
  backends: tf.engine().backendNames(),
  tensors: tf.memory().numTensors,
  production: tf.env().getBool('PROD'),
  handlers: ['uncaughtException', 'unhandledRejection'].map((name) => process.listenerCount(name)),
});
const before = state();
const { readCard, refereeVideo } = await import('speed-referee');
assert.equal((await readCard('pile.jpg')).card, '7H');

const stopping = new AbortController();
let calls = 0;
await assert.rejects(
  async () => {
    for await (const call of refereeVideo('game.mp4', { signal: stopping.signal })) {
      assert.deepEqual([call.type, ++calls, state()], ['flip', 1, before]);
      stopping.abort();
    }
  },
  { name: 'AbortError' },
);
await assert.rejects(refereeVideo('game.mp4', { rules: { equalRank: true } }).next(), /equalRank"/);
await assert.rejects(readCard('missing.jpg'), /missing.jpg does not exist/);
assert.deepEqual(state(), before);
console.log('unharmed');
