/** RGBA pixels, row by row, as a canvas's `ImageData` has them. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** Each pixel as one number, with red in its low byte, which is far quicker to read. */
export const packedPixels = ({ data, width, height }: Picture): Int32Array =>
  new Int32Array(data.buffer, data.byteOffset, width * height);
