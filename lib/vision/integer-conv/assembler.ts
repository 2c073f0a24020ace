// Just enough of WebAssembly's binary format to write the loops of routines.ts, so that they need no
// compiler and no binary in the repository. The numbers are opcodes of the WebAssembly 2.0 standard.

/** Instructions. Operands come before their operator, so an expression is a plain nested call. */
export type Code = number[];

export const I32 = 0x7f;
export const F32 = 0x7d;
export const V128 = 0x7b;
type ValueType = typeof I32 | typeof F32 | typeof V128;

/** A number that is not negative, in LEB128. A signed one keeps a bit free for its sign. */
const leb128 = (n: number, signed = false): Code =>
  n < (signed ? 0x40 : 0x80) ? [n] : [(n & 0x7f) | 0x80, ...leb128(n >>> 7, signed)];
const list = (items: Code[]): Code => [...leb128(items.length), ...items.flat()];
const sized = (bytes: Code): Code => [...leb128(bytes.length), ...bytes];
const text = (name: string): Code => sized([...new TextEncoder().encode(name)]);

const operator =
  (...opcode: Code) =>
  (...operands: Code[]): Code => [...operands.flat(), ...opcode];
const simd = (opcode: number, ...immediates: Code) =>
  operator(0xfd, ...leb128(opcode), ...immediates);

export const int = (n: number): Code => [0x41, ...leb128(n, true)];
export const i32 = {
  below: operator(0x49),
  add: operator(0x6a),
  mul: operator(0x6c),
  div: operator(0x6e),
  rem: operator(0x70),
  min: (a: Code, b: Code): Code => operator(0x1b)(a, b, i32.below(a, b)),
};
export const v128 = {
  zero: simd(0x0c, ...Array<number>(16).fill(0))(),
  load: (address: Code, offset = 0): Code => simd(0x00, 0, ...leb128(offset))(address),
  /** Four bytes, copied into every lane. */
  loadSplat: simd(0x09, 0, 0),
  store: (address: Code, value: Code, offset = 0): Code =>
    simd(0x0b, 0, ...leb128(offset))(address, value),
  /** Picks sixteen of the 32 bytes of two vectors. */
  shuffle: (bytes: number[], a: Code, b: Code): Code => simd(0x0d, ...bytes)(a, b),
};
export const i32x4 = {
  add: simd(0xae),
  /** Multiplies eight pairs of 16-bit integers, and adds neighbouring products. */
  dot: simd(0xba),
};
export const f32x4 = {
  splat: simd(0x13),
  abs: simd(0xe0),
  add: simd(0xe4),
  mul: simd(0xe6),
  max: simd(0xeb),
  fromIntegers: simd(0xfa),
};

/** A local variable. As code, it gives its value. */
export type Variable = Code & { index: number };

export const set = ({ index }: Variable, value: Code): Code => [...value, 0x21, index];
export const advance = (variable: Variable, by: Code): Code => set(variable, i32.add(variable, by));

/** A `for` loop whose body runs at least once. */
export function count(
  counter: Variable,
  { from = int(0), until, by }: { from?: Code; until: Code; by: Code },
  ...body: Code[]
): Code {
  const again = [...i32.below(counter, until), 0x0d, 0];
  return [set(counter, from), [0x03, 0x40], ...body, advance(counter, by), again, [0x0b]].flat();
}

export interface Routine {
  signature: Code;
  body: Code;
}

/** A function that returns nothing. It takes its parameters in the order in which they are named. */
export function routine<Name extends string>(
  parameters: Record<Name, ValueType>,
  write: (given: Record<Name, Variable>, local: (type: ValueType) => Variable) => Code[],
): Routine {
  const types: ValueType[] = [];
  const declare = (type: ValueType): Variable => {
    const index = types.push(type) - 1;
    return Object.assign([0x20, index], { index });
  };
  const named = Object.entries<ValueType>(parameters).map(([name, type]) => [name, declare(type)]);
  const signature = [0x60, ...sized(types), 0];
  const code = write(Object.fromEntries(named) as Record<Name, Variable>, declare);
  const locals = list(types.slice(named.length).map((type) => [1, type]));
  return { signature, body: sized([...locals, ...code.flat(), 0x0b]) };
}

/** A module that exports these routines, and works in the memory that it imports as `env.memory`. */
export function assemble(routines: Record<string, Routine>): Uint8Array<ArrayBuffer> {
  const section = (id: number, items: Code[]): Code => [id, ...sized(list(items))];
  const all = Object.values(routines);
  const signatures = all.map(({ signature }) => signature);
  const imports = [[...text('env'), ...text('memory'), 2, 0, 0]];
  const functions = all.map((_, i) => [i]);
  const exports = Object.keys(routines).map((name, i) => [...text(name), 0, i]);
  const bodies = all.map(({ body }) => body);
  return Uint8Array.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, signatures),
    ...section(2, imports),
    ...section(3, functions),
    ...section(7, exports),
    ...section(10, bodies),
  ]);
}
