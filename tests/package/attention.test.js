import { describe, expect, test } from 'vitest';
import { at, build, distance, loadVariant, random, rows } from './support.js';

const mh = await loadVariant();
const [q, k, v] = [1, 2, 3].map((seed) => random([6, 8], seed));

test('loads the variant that was asked for', () => {
  expect(mh.variant).toBe(process.env.MANYHEADS_VARIANT);
});

test('the three layouts agree', () => {
  const options = { causal: true, returnWeights: true };
  const flat = mh.attention(q, k, v, { ...options, heads: 2 });
  const batched = (x) => ({ data: x.data, shape: [1, ...x.shape] });
  const byHead = (x) => build([1, 2, 6, 4], (_, head, token, c) => at(x, token, head * 4 + c));
  expect(flat.weights.shape).toEqual([2, 6, 6]);
  expect(mh.attention(...[q, k, v].map(batched), { ...options, heads: 2 })).toEqual({
    output: batched(flat.output),
    weights: batched(flat.weights),
  });
  expect(mh.attention(...[q, k, v].map(byHead), options)).toEqual({
    output: byHead(flat.output),
    weights: batched(flat.weights),
  });
});

test('takes dims, doubles, plain arrays and subarrays', () => {
  const inside = new Float32Array([9, ...v.data, 9]).subarray(1, -1);
  const result = mh.attention(
    { data: Float64Array.from(q.data), dims: q.shape },
    { data: [...k.data], shape: k.shape },
    { data: inside, shape: v.shape },
  );
  expect(result).toEqual(mh.attention(q, k, v));
  expect(result).not.toHaveProperty('weights');
});

test('a window equals the keep mask that it describes', () => {
  const keep = { data: [0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1].map(Boolean), shape: [2, 6] };
  const windowed = mh.attention(rows(q, 0, 2), k, v, {
    window: { left: 2, right: 1 },
    queryOffset: 3,
  });
  expect(
    distance(windowed.output, mh.attention(rows(q, 0, 2), k, v, { keep }).output),
  ).toBeLessThan(1e-6);
});

test('extreme windows and offsets do not wrap round', () => {
  const most = 2 ** 31 - 1;
  const all = mh.attention(q, k, v);
  expect(mh.attention(q, k, v, { window: { left: most, right: most } })).toEqual(all);
  expect(mh.attention(q, k, v, { causal: true, queryOffset: most })).toEqual(all);
  const none = mh.attention(q, k, v, { causal: true, queryOffset: -most });
  expect(none.output).toEqual(build([6, 8], () => 0));
});

test('no tokens give an empty result, and no keys give zeros', () => {
  const none = random([0, 8]);
  expect(mh.attention(none, none, none, { heads: 2, causal: true, returnWeights: true })).toEqual({
    output: none,
    weights: random([2, 0, 0]),
  });
  expect(mh.attention(q, none, none).output).toEqual(build([6, 8], () => 0));
  const noSamples = random([0, 6, 8]);
  expect(mh.attention(noSamples, noSamples, noSamples).output).toEqual(noSamples);
});

describe.each([NaN, Infinity, -Infinity])('%s in the inputs', (poison) => {
  const spoil = (x, where) =>
    build(x.shape, (...index) => (where(...index) ? poison : at(x, ...index)));

  test.each([1, 11])('stays in its own sample (%i tokens)', (tokens) => {
    const clean = random([2, tokens, 8]);
    const spoilt = spoil(clean, (sample) => sample === 0);
    const { output } = mh.attention(spoilt, spoilt, spoilt, { heads: 2 });
    expect(rows(output, 1, 2)).toEqual(
      rows(mh.attention(clean, clean, clean, { heads: 2 }).output, 1, 2),
    );
    expect(rows(output, 0, 1).data.some(Number.isFinite)).toBe(false);
  });

  test.each([
    ['keep', { keep: build([6], (key) => Number(key !== 4)) }],
    ['bias', { bias: build([6], (key) => (key === 4 ? -Infinity : 0)), softcap: 3 }],
    ['causal', { causal: true, queryOffset: 0 }],
    ['window', { window: { right: 0 }, queryOffset: 0 }],
  ])('never passes through a key hidden by %s', (_, options) => {
    const hidden = [k, v].map((x) => spoil(x, (token) => token === 4));
    for (const queries of [rows(q, 0, 1), rows(q, 0, 4)]) {
      const { output } = mh.attention(queries, ...hidden, options);
      expect(distance(output, mh.attention(queries, k, v, options).output)).toBeLessThan(1e-6);
    }
  });
});

test('the stages of the scores lead to the weights that attention uses', () => {
  const options = { heads: 2, causal: true, scale: 0.25 };
  const { scores, scaled, masked, weights } = mh.scoreStages(q, k, options);
  const dot = (h, i, j) =>
    [0, 1, 2, 3].reduce((sum, c) => sum + at(q, i, 4 * h + c) * at(k, j, 4 * h + c), 0);
  expect(distance(scores, build([2, 6, 6], dot))).toBeLessThan(1e-6);
  expect(scaled.data).toEqual(scores.data.map((score) => score / 4));
  expect(masked).toEqual(build([2, 6, 6], (h, i, j) => (j > i ? -Infinity : at(scaled, h, i, j))));
  expect(distance(mh.softmax(masked), weights)).toBeLessThan(1e-6);
  expect(weights).toEqual(mh.attention(q, k, v, { ...options, returnWeights: true }).weights);
});
