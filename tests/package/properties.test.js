import fc from 'fast-check';
import { load } from 'manyheads';
import { expect, test } from 'vitest';
import { at, build, distance, loadVariant, random, rows } from './support.js';

const mh = await loadVariant();
const upTo = (max) => fc.integer({ min: 1, max });

const problems = fc
  .record({
    kvHeads: upTo(3),
    group: upTo(3),
    dim: upTo(9),
    tokens: upTo(24),
    seed: upTo(1e6),
    causal: fc.boolean(),
  })
  .map(({ kvHeads, group, dim, tokens, seed, causal }) => {
    const heads = kvHeads * group;
    const [q, k, v] = [heads, kvHeads, kvHeads].map((count, part) =>
      random([2, tokens, count * dim], seed + part),
    );
    return { q, k, v, dim, tokens, seed, options: { heads, kvHeads, causal, returnWeights: true } };
  });

const always = (check) => fc.assert(fc.property(problems, check), { seed: 2026, numRuns: 40 });

test('each row of weights sums to 1', () => {
  always(({ q, k, v, tokens, options }) => {
    const { data } = mh.attention(q, k, v, options).weights;
    for (let start = 0; start < data.length; start += tokens) {
      expect(data.subarray(start, start + tokens).reduce((a, b) => a + b)).toBeCloseTo(1, 5);
    }
  });
});

test('permuting the heads along with W_O changes nothing', () => {
  always(({ q: x, dim, seed, options: { heads, causal } }) => {
    const width = heads * dim;
    const [query, key, value, output] = [1, 2, 3, 4].map((part) =>
      random([width, width], seed * part),
    );
    const moved = (index) => (index + dim) % width;
    const byRow = (matrix) => build(matrix.shape, (row, col) => at(matrix, moved(row), col));
    const run = (weights) =>
      mh.createLayer({ width, heads, weights }).forward(x, { causal }).output;
    const permuted = {
      query: byRow(query),
      key: byRow(key),
      value: byRow(value),
      output: build(output.shape, (row, col) => at(output, row, moved(col))),
    };
    expect(distance(run(permuted), run({ query, key, value, output }))).toBeLessThan(1e-4);
  });
});

test('later tokens never affect earlier ones', () => {
  always(({ q, k, v, tokens, seed, options }) => {
    const cut = seed % tokens;
    const changed = (x) => build(x.shape, (b, t, c) => (t > cut ? 99 : at(x, b, t, c)));
    const early = (...inputs) =>
      changed(mh.attention(...inputs, { ...options, causal: true }).output);
    expect(early(...[q, k, v].map(changed))).toEqual(early(q, k, v));
  });
});

test('the samples of a batch are independent', () => {
  always(({ q, k, v, options }) => {
    const second = (x) => rows(x, 1, 2);
    const alone = mh.attention(...[q, k, v].map(second), options).output;
    expect(second(mh.attention(q, k, v, options).output)).toEqual(alone);
  });
});

test('grouped heads equal repeated keys and values', () => {
  always(({ q, k, v, dim, options }) => {
    const group = options.heads / options.kvHeads;
    const repeat = (x) =>
      build(q.shape, (b, t, c) => at(x, b, t, Math.floor(c / dim / group) * dim + (c % dim)));
    const repeated = mh.attention(q, repeat(k), repeat(v), { ...options, kvHeads: options.heads });
    expect(distance(mh.attention(q, k, v, options).output, repeated.output)).toBeLessThan(1e-6);
  });
});

test.runIf(mh.variant === 'relaxed-simd')('the two wasm builds agree', async () => {
  const plain = await load({ variant: 'simd' });
  always(({ q, k, v, options }) => {
    const [ours, theirs] = [mh, plain].map((instance) => instance.attention(q, k, v, options));
    expect(distance(ours.output, theirs.output)).toBeLessThan(1e-6);
    expect(distance(ours.weights, theirs.weights)).toBeLessThan(1e-6);
  });
});
