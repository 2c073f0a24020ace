/** The times are in milliseconds. `processor` counts ffmpeg too, and each of the browser's processes. */
export type Cost = { wall: number; processor: number; megabytes?: number };

/** Does a job once: in this checkout, and perhaps in another. */
export type Row = (() => Promise<Cost>)[];

/** A row for each size of input. */
export const bySize = <Input>(
  name: string,
  inputs: Record<string, Input>,
  row: (input: Input) => Row,
): Record<string, Row> =>
  Object.fromEntries(
    Object.entries(inputs).map(([size, input]) => [`${name}, ${size}`, row(input)]),
  );
