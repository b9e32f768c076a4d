import { expect, test } from 'vitest';
import { at, build, distance, loadVariant, random, rows } from './support.js';

const mh = await loadVariant();
const shape = { width: 12, heads: 4, kvHeads: 2, headDim: 5 };
const x = random([11, 12]);

test('a seed fixes the weights', () => {
  const run = (seed) => mh.createLayer({ ...shape, seed }).forward(x).output;
  expect(run(1)).toEqual(run(1));
  expect(distance(run(1), run(2))).toBeGreaterThan(0.01);
  expect(mh.createLayer({ width: 12, heads: 4 }).config).toEqual({
    ...shape,
    kvHeads: 4,
    headDim: 3,
  });
});

test('with identity projections, a layer is attention plus its bias', () => {
  const identity = build([12, 12], (row, col) => Number(row === col));
  const outputBias = random([12], 5);
  const weights = { query: identity, key: identity, value: identity, output: identity, outputBias };
  const layer = mh.createLayer({ width: 12, heads: 3, weights });
  const { output } = mh.attention(x, x, x, { heads: 3 });
  const expected = (off) =>
    build(
      x.shape,
      (t, c) => (off.includes(Math.floor(c / 4)) ? 0 : at(output, t, c)) + at(outputBias, c),
    );
  for (const off of [[], [1], [0, 1, 2]]) {
    expect(distance(layer.forward(x, { off }).output, expected(off))).toBeLessThan(1e-6);
  }
});

test('decoding with a cache equals one pass, also after truncating', () => {
  const layer = mh.createLayer(shape);
  const whole = layer.forward(x, { causal: true }).output;
  const cache = layer.createCache(11);
  const step = (begin, end) => {
    const options = { cache, causal: true, returnWeights: true };
    const { output, weights } = layer.forward(rows(x, begin, end), options);
    expect(distance(output, rows(whole, begin, end))).toBeLessThan(1e-5);
    expect(weights.shape).toEqual([4, end - begin, end]);
    expect(cache.length).toBe(end);
  };
  step(0, 7);
  step(7, 7);
  step(7, 8);
  step(8, 11);
  expect(() => step(0, 1)).toThrow(/cache is full: it holds 11 of 11/);
  cache.truncate(8);
  expect(() => layer.forward(rows(x, 0, 1), { cache, keep: random([4]) })).toThrow(/broadcast/);
  step(8, 10);
});

test('a cache holds a batch, and the keys of heads that were off', () => {
  const layer = mh.createLayer(shape);
  const both = random([2, 4, 12]);
  const tokens = (from, begin, end) =>
    build([2, end - begin, 12], (b, t, c) => at(from, b, begin + t, c));
  const cache = layer.createCache(4, { batch: 2 });
  layer.forward(tokens(both, 0, 3), { cache, causal: true, off: [0, 1] });
  const { output } = layer.forward(tokens(both, 3, 4), { cache, causal: true });
  expect(distance(output, tokens(layer.forward(both, { causal: true }).output, 3, 4))).toBeLessThan(
    1e-5,
  );
});

test('no tokens give an empty result, and an empty context gives zeros', () => {
  const layer = mh.createLayer(shape);
  for (const none of [random([0, 12]), random([0, 3, 12]), random([2, 0, 12])]) {
    expect(layer.forward(none, { causal: true }).output).toEqual(none);
  }
  expect(layer.forward(x, { context: random([0, 12]) }).output).toEqual(build(x.shape, () => 0));
});

test('disposing twice is harmless, and use afterwards is named', () => {
  const layer = mh.createLayer(shape);
  const cache = layer.createCache(20);
  cache[Symbol.dispose]();
  cache.dispose();
  expect(() => layer.forward(x, { cache })).toThrow('this cache was disposed');
  layer[Symbol.dispose]();
  layer.dispose();
  expect(() => layer.forward(x)).toThrow('this layer was disposed');
  expect(() => layer.createCache(4)).toThrow('this layer was disposed');
});
