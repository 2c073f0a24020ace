import * as tf from '@tensorflow/tfjs';

/** What `models/training/export.py` writes of a node. */
interface GraphNode {
  name: string;
  op: string;
  input?: string[];
  attr?: Record<string, { b?: boolean; list?: { i?: string[]; s?: string[] } }>;
}

type Values = Map<string, tf.TensorInfo>;
type Call = [kernel: string, inputs: tf.NamedTensorInfoMap, attrs?: tf.NamedAttrMap];
type Step = (values: Values) => Call;

function convolution({ input = [], attr = {} }: GraphNode): Step {
  const integers = (name: string): number[] => attr[name].list?.i?.map(Number) ?? [];
  const padding = integers('explicit_paddings');
  const attrs = {
    strides: integers('strides').slice(1, 3),
    dilations: [1, 1],
    pad: padding.length > 0 ? padding[2] : 'valid',
    dataFormat: 'NHWC',
    activation: attr.fused_ops.list?.s?.includes(btoa('Relu')) ? 'relu' : 'linear',
  };
  return (values) => {
    const [x, filter, bias] = input.map((name) => values.get(name));
    return [tf.FusedConv2D, { x, filter, bias }, attrs];
  };
}

function stepOf(node: GraphNode, sourceOf: (name: string) => string): Step | null {
  const [first, second] = node.input ?? [];
  switch (node.op) {
    case '_FusedConv2D':
      return convolution(node);
    case 'AddV2':
      return (values) => [tf.Add, { a: values.get(first), b: values.get(second) }];
    case 'Mean':
      return (values) => [tf.Mean, { x: values.get(first) }, { axis: [1, 2], keepDims: true }];
    case 'ResizeNearestNeighbor': {
      // The size is a slice of another layer's shape.
      const model = sourceOf(sourceOf(second));
      return (values) => [
        tf.ResizeNearestNeighbor,
        { images: values.get(first) },
        { size: values.get(model)!.shape.slice(1, 3) },
      ];
    }
    case 'Placeholder':
    case 'Const':
    case 'Identity':
    case 'Shape':
    case 'Slice':
      return null;
    default:
      throw new Error(`The graph has an op that is not known: ${node.op}.`);
  }
}

/**
 * Runs one of our graphs by calling TF.js's kernels in turn, on a backend that answers at once.
 * TF.js's own executor parses each node again at every run, which costs over half as much as the sums.
 */
export class DirectGraph {
  private readonly backend = tf.backend();
  private readonly backendName = tf.getBackend();
  private readonly steps: [name: string, step: Step][];
  private readonly sources: Map<string, string>;
  private readonly values: Values;

  constructor(topology: object, weights: Record<string, tf.Tensor[]>) {
    const nodes = (topology as { node: GraphNode[] }).node;
    this.sources = new Map(nodes.map(({ name, input }) => [name, input?.[0] ?? name]));
    this.values = new Map(Object.entries(weights).map(([name, [tensor]]) => [name, tensor]));
    this.steps = nodes.flatMap((node) => {
      const step = stepOf(node, (name) => this.sources.get(name)!);
      return step ? [[node.name, step]] : [];
    });
  }

  run(pictures: Float32Array, shape: number[], outputs: string[]): Float32Array[] {
    const { backend, values } = this;
    const made: tf.TensorInfo[] = [
      { dataId: backend.write(pictures, shape, 'float32'), shape, dtype: 'float32' },
    ];
    values.set('picture', made[0]);
    try {
      for (const [name, step] of this.steps) {
        const [kernel, inputs, attrs] = step(values);
        const { kernelFunc } = tf.getKernel(kernel, this.backendName);
        const output = kernelFunc({ inputs, attrs, backend }) as tf.TensorInfo;
        made.push(output);
        values.set(name, output);
      }
      const layers = outputs.map((name) => values.get(this.sources.get(name)!)!);
      return layers.map(({ dataId }) => backend.readSync(dataId) as Float32Array);
    } finally {
      for (const { dataId } of made) backend.disposeData(dataId);
    }
  }
}
