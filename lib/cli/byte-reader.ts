/** Fills its target, or resolves false if the stream ends first. */
export type Fill = (target: Uint8Array | Uint8ClampedArray) => Promise<boolean>;

/** Reads a stream in pieces of the caller's size, into the caller's memory. */
export function byteReader(stream: AsyncIterable<Uint8Array>): Fill {
  const chunks = stream[Symbol.asyncIterator]();
  let left: Uint8Array = new Uint8Array();
  return async (target) => {
    for (let filled = 0; filled < target.length;) {
      if (left.length === 0) {
        const next = await chunks.next();
        if (next.done) return false;
        left = next.value;
      }
      const part = left.subarray(0, target.length - filled);
      target.set(part, filled);
      filled += part.length;
      left = left.subarray(part.length);
    }
    return true;
  };
}
