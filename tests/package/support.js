import { load } from 'manyheads';

export const loadVariant = () => load({ variant: process.env.MANYHEADS_VARIANT });

const sizeOf = (shape) => shape.reduce((product, size) => product * size, 1);

/** A tensor whose values are `valueAt(...indices)`. */
export function build(shape, valueAt) {
  const data = Float32Array.from({ length: sizeOf(shape) }, (_, flat) =>
    valueAt(...shape.map((size, axis) => Math.floor(flat / sizeOf(shape.slice(axis + 1))) % size)),
  );
  return { data, shape };
}

export const at = ({ data, shape }, ...indices) =>
  data[indices.reduce((flat, index, axis) => flat * shape[axis] + index, 0)];

/** Seeded values between −1 and 1. */
export function random(shape, seed = 1) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  const data = new Float32Array(sizeOf(shape)).map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  });
  return { data, shape };
}

/** The rows `begin` to `end` of the first axis. */
export function rows({ data, shape }, begin, end) {
  const size = sizeOf(shape.slice(1));
  return { data: data.slice(begin * size, end * size), shape: [end - begin, ...shape.slice(1)] };
}

/** The largest difference between two tensors: NaN if either holds one, or their shapes differ. */
export function distance(a, b) {
  if (a.shape.join() !== b.shape.join()) return NaN;
  return a.data.reduce((most, value, index) => Math.max(most, Math.abs(value - b.data[index])), 0);
}
