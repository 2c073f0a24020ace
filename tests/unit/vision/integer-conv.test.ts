import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { modelFiles, nodeNetworks } from '../../../lib/cli/node-networks';
import { loadNetwork, tensorsAlive } from '../../../lib/vision/networks';

const networks = await nodeNetworks(['wasm']);

const pattern = (shape: number[], pace: number) =>
  tf.tensor(
    Float32Array.from({ length: tf.util.sizeFromShape(shape) }, (_, i) => Math.sin(i * pace)),
    shape,
  );

/** How far the integer kernel strays from TF.js's unfused convolution, which is in floats. */
function errorOf(x, filter, strides = 1, pad = 1, activation = 'relu') {
  const bias = pattern([filter.shape[3]], 2.1);
  const sums = tf.add(tf.conv2d(x, filter, strides, pad), bias);
  const expected = activation === 'relu' ? tf.relu(sums) : sums;
  const fused = tf.fused.conv2d({ x, filter, bias, strides, pad, activation });
  expect(fused.shape).toEqual(expected.shape);
  return tf.div(tf.max(tf.abs(tf.sub(fused, expected))), tf.max(tf.abs(expected))).arraySync();
}

test.each([
  ['a first layer', [1, 12, 16, 3], [4, 4, 3, 24], 2, 1, 'relu'],
  ['two pictures of an odd size', [2, 9, 7, 16], [3, 3, 16, 8], 2, 1, 'relu'],
  ['a last tile that is not full', [1, 5, 3, 8], [3, 3, 8, 16], 1, 1, 'linear'],
  ['single points', [1, 4, 4, 24], [1, 1, 24, 8], 1, 0, 'relu'],
])('integers convolve %s nearly as floats do', (_, picture, filter, stride, pad, activation) => {
  const error = errorOf(pattern(picture, 0.37), pattern(filter, 1.3), stride, pad, activation);
  expect(error).toBeLessThan(0.002);
  // Floats would agree to a few parts in ten million.
  expect(error).toBeGreaterThan(1e-5);
});

test('a layer that does not fill a tile is left to floats', () => {
  expect(errorOf(pattern([1, 6, 6, 8], 0.37), pattern([3, 3, 8, 5], 1.3))).toBeLessThan(1e-5);
});

test('the largest sum that a filter can make does not overflow', () => {
  expect(errorOf(tf.fill([1, 4, 4, 288], 9e3), tf.fill([3, 3, 288, 8], 7))).toBeLessThan(0.005);
});

test('a blank picture or a blank filter gives the bias', () => {
  expect(errorOf(tf.zeros([1, 4, 4, 8]), pattern([3, 3, 8, 8], 1.3))).toBe(0);
  expect(errorOf(pattern([1, 4, 4, 8], 0.37), tf.zeros([3, 3, 8, 8]))).toBe(0);
});

test.each(['finder', 'sorter'])('the %s answers as under the executor of TF.js', async (name) => {
  const values = pattern([2 * 64 * 32 * 3], 0.37).dataSync();
  const patch = { width: 64, height: 32, values };
  const before = tensorsAlive();
  const direct = await networks[name].run(patch, ['answer', 'features']);
  expect(tensorsAlive()).toBe(before);

  await tf.setBackend('cpu');
  const plain = await (await loadNetwork(modelFiles(), name)).run(patch, ['answer', 'features']);
  await tf.setBackend('wasm');
  plain.forEach((output, i) => {
    expect(direct[i]).toHaveLength(output.length);
    const errors = output.map((value, at) => Math.abs(value - direct[i][at]));
    expect(Math.max(...errors) / Math.max(...output.map(Math.abs))).toBeLessThan(0.005);
  });
});
