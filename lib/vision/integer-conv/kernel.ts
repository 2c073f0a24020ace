import * as tf from '@tensorflow/tfjs';
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import { LARGEST_INPUT, packFilter } from './pack-filter';
import { ROUNDER, startRoutines, STEP, TILE, type Routines } from './routines';

type Shape = [number, number, number, number];
type Layout = tf.backend_util.Conv2DInfo;
type Operands = Record<'x' | 'filter' | 'bias', tf.TensorInfo>;

/** The backend's Emscripten module, which TF.js's types leave out. */
interface Heap {
  /** Replaced whenever the memory grows. */
  HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  _free(at: number): void;
  asm?: { memory?: WebAssembly.Memory };
}

/** The few layers that don't fill a tile, such as the heads, are left to TF.js's own kernel. */
function suits(layout: Layout, { activation, dataFormat }: tf.FusedConv2DAttrs): boolean {
  return (
    dataFormat === 'NHWC' &&
    (activation === 'relu' || activation === 'linear') &&
    layout.dilationWidth * layout.dilationHeight === 1 &&
    layout.outChannels % TILE.channels === 0 &&
    layout.outWidth * layout.outHeight >= TILE.pixels &&
    (layout.inWidth * layout.inChannels) % STEP.quantise === 0 &&
    (layout.filterWidth * layout.inChannels) % STEP.convolve === 0
  );
}

class IntegerConvolution {
  /** Where each filter lies packed in the backend's memory, for as long as its tensor lives. */
  private readonly packed = new WeakMap<object, number>();
  private readonly freeing = new FinalizationRegistry<number>((at) => this.heap._free(at));

  constructor(
    private readonly backend: BackendWasm,
    private readonly heap: Heap,
    private readonly routines: Routines,
  ) {}

  run({ x, filter, bias }: Operands, layout: Layout, floor: number): tf.TensorInfo {
    const { backend, heap, routines } = this;
    const { inWidth, inHeight, inChannels, outWidth, outHeight, outChannels, padInfo } = layout;
    const output = backend.makeOutput(layout.outShape, 'float32');
    const weights = this.placeOf(filter, outChannels);
    const [pixel, floatRow] = [2 * inChannels, 4 * inChannels * inWidth];
    const gap = (padInfo.left + padInfo.right) * pixel;
    const row = inWidth * pixel + gap;
    const size = (padInfo.top + inHeight + padInfo.bottom) * row;
    const padded = heap._malloc(size + 4 * STEP.quantise);
    const inside = padded + padInfo.top * row + padInfo.left * pixel;
    const lanes = new Float32Array(heap.HEAPU8.buffer, padded, STEP.quantise);

    for (let picture = 0; picture < layout.batchSize; picture++) {
      const from = backend.getMemoryOffset(x.dataId) + picture * inHeight * floatRow;
      const until = from + inHeight * floatRow;
      routines.largest(from, until, padded);
      const step = Math.max(...lanes) / LARGEST_INPUT || 1;
      heap.HEAPU8.fill(0, padded, padded + size);
      routines.quantise(from, until, floatRow, inside, gap, 1 / step, ROUNDER);
      routines.convolve(
        padded,
        row,
        layout.strideWidth * pixel,
        layout.strideHeight * row,
        layout.filterWidth * pixel,
        layout.filterHeight * row,
        weights,
        backend.getMemoryOffset(bias.dataId),
        backend.getMemoryOffset(output.dataId) + picture * outHeight * outWidth * outChannels * 4,
        outWidth,
        outWidth * outHeight - 1,
        outChannels * 4,
        step,
        floor,
      );
    }
    heap._free(padded);
    return output;
  }

  private placeOf(filter: tf.TensorInfo, channels: number): number {
    const known = this.packed.get(filter.dataId);
    if (known !== undefined) return known;
    const bytes = packFilter(this.backend.typedArrayFromHeap(filter) as Float32Array, channels);
    const at = this.heap._malloc(bytes.length);
    this.heap.HEAPU8.set(bytes, at);
    this.packed.set(filter.dataId, at);
    this.freeing.register(filter.dataId, at);
    return at;
  }
}

/**
 * Gives TF.js's WASM backend a convolution in 16-bit integers. WebAssembly multiplies and adds eight
 * of those in one instruction, where four floats take two. Without SIMD it changes nothing.
 */
export async function registerIntegerConvolution(backend: BackendWasm): Promise<void> {
  const heap = backend.wasm as unknown as Heap;
  const memory = heap.asm?.memory;
  if (!memory || !(await tf.env().getAsync('WASM_HAS_SIMD_SUPPORT'))) return;
  const convolution = new IntegerConvolution(backend, heap, await startRoutines(memory));
  const inFloats = tf.getKernel(tf.FusedConv2D, 'wasm');
  tf.unregisterKernel(tf.FusedConv2D, 'wasm');
  tf.registerKernel({
    ...inFloats,
    kernelFunc(call) {
      const operands = call.inputs as Operands;
      const attrs = call.attrs as unknown as tf.FusedConv2DAttrs;
      const layout = tf.backend_util.computeConv2DInfo(
        operands.x.shape as Shape,
        operands.filter.shape as Shape,
        attrs.strides,
        attrs.dilations,
        attrs.pad,
        attrs.dimRoundingMode,
      );
      if (operands.bias?.shape[0] !== layout.outChannels || !suits(layout, attrs))
        return inFloats.kernelFunc(call);
      return convolution.run(operands, layout, attrs.activation === 'relu' ? 0 : -Infinity);
    },
  });
}
