import * as tf from '@tensorflow/tfjs';

/** As `models/training/export.py` writes it. */
interface GraphNode {
  name: string;
  op: string;
  input?: string[];
  attr?: Record<string, { list: { i: string[]; s: string[] } }>;
}

type Step = (valueOf: (name: string) => tf.Tensor) => tf.Tensor;

const kernel = (name: string, inputs: tf.NamedTensorMap, attrs: tf.NamedAttrMap = {}): tf.Tensor =>
  tf.engine().runKernel(name, inputs, attrs);

function convolution({ input: [x, filter, bias] = [], attr = {} }: GraphNode): Step {
  const attrs = {
    strides: Number(attr.strides.list.i[1]),
    pad: Number(attr.explicit_paddings.list.i[2]) || 'valid',
    dataFormat: 'NHWC',
    dilations: 1,
    activation: attr.fused_ops.list.s.includes(btoa('Relu')) ? 'relu' : 'linear',
  };
  return (valueOf) =>
    kernel(tf.FusedConv2D, { x: valueOf(x), filter: valueOf(filter), bias: valueOf(bias) }, attrs);
}

function stepOf(node: GraphNode): Step {
  const [first, second] = node.input ?? [];
  switch (node.op) {
    case '_FusedConv2D':
      return convolution(node);
    case 'AddV2':
      return (valueOf) => kernel(tf.Add, { a: valueOf(first), b: valueOf(second) });
    case 'Mean':
      return (valueOf) => tf.mean(valueOf(first), [1, 2], true);
    case 'ResizeNearestNeighbor':
      // It always doubles, so the nodes that work out its size need not run.
      return (valueOf) => {
        const images = valueOf(first);
        const size = images.shape.slice(1, 3).map((side) => 2 * side);
        return kernel(node.op, { images }, { size, alignCorners: false, halfPixelCenters: false });
      };
    case 'Identity':
      return (valueOf) => valueOf(first);
    default:
      return () => {
        throw new Error(`The card model can't run ${node.op}.`);
      };
  }
}

/**
 * A graph model of ours, run straight on TF.js's kernels. Its own executor parses every node on
 * every run, which is a fifth of the time of networks this small.
 */
export class Graph {
  readonly metadata: unknown;
  private readonly steps: Map<string, Step>;
  private readonly weights: tf.NamedTensorMap;

  constructor(model: tf.io.ModelJSON, weights: ArrayBuffer) {
    const { node: nodes } = model.modelTopology as { node: GraphNode[] };
    this.metadata = model.userDefinedMetadata;
    this.steps = new Map(nodes.map((node) => [node.name, stepOf(node)]));
    this.weights = tf.io.decodeWeights(weights, model.weightsManifest[0].weights);
  }

  /** Call it inside `tf.tidy`. */
  run(picture: tf.Tensor, outputs: string[]): tf.Tensor[] {
    const values = new Map([['picture', picture]]);
    const valueOf = (name: string): tf.Tensor => {
      const value = this.weights[name] ?? values.get(name) ?? this.steps.get(name)!(valueOf);
      values.set(name, value);
      return value;
    };
    return outputs.map(valueOf);
  }

  dispose(): void {
    tf.dispose(this.weights);
  }
}
