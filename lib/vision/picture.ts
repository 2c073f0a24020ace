/** RGBA pixels, row by row, as a canvas's `ImageData` has them. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}
