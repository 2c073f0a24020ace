import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { modelFiles, nodeNetworks } from '../../../lib/cli/node-networks';
import { startNetworks } from '../../../lib/vision/runtime/backend';
import { KNOWN_ANSWER_TOLERANCE, knownAnswerError } from '../../../lib/vision/runtime/known-answer';
import { NETWORK_NAMES } from '../../../lib/vision/runtime/networks';

const networks = await nodeNetworks(['wasm']);

/** Starts the shipped networks with one file changed. */
const startWith = (path: string, change: (bytes: ArrayBuffer) => ArrayBuffer) =>
  startNetworks({
    files: async (name) => (name === path ? change : (same) => same)(await modelFiles()(name)),
    wasmFolder: '',
    backends: ['wasm'],
  });

test.each(NETWORK_NAMES)('TF.js gives what the %s gave in PyTorch', async (name) => {
  expect(networks[name].metadata.knownAnswer.values.length).toBeGreaterThan(10);
  expect(await knownAnswerError(networks[name])).toBeLessThan(KNOWN_ANSWER_TOLERANCE);
});

test('the weights fit in 2 MB', () => {
  const files = NETWORK_NAMES.flatMap((name) => [`${name}/model.json`, `${name}/weights.bin`]);
  const bytes = files.reduce((sum, file) => sum + statSync(`models/${file}`).size, 0);
  expect(bytes).toBeLessThanOrEqual(2_000_000);
});

test('a file that was cut short is named', async () => {
  await expect(startWith('reader/weights.bin', (bytes) => bytes.slice(0, 999))).rejects.toThrow(
    /models\/reader.*missing or damaged/,
  );
});

test('weights that load but answer wrongly are refused', async () => {
  const shuffled = (bytes: ArrayBuffer) => new Uint16Array(bytes).reverse().buffer;
  await expect(startWith('locator/weights.bin', shuffled)).rejects.toThrow(/wrong answers/);
});
