import { load } from 'manyheads';
import { createLab } from 'manyheads/lab';
import { describe, expect, test } from 'vitest';
import { build, loadVariant, random } from './support.js';

const mh = await loadVariant();
const x = random([4, 12]);
const layer = mh.createLayer({ width: 12, heads: 3 });
const attend = (options) => mh.attention(x, x, x, options);
const before = attend({ heads: 3 });

/** A plain Error and not a trap, after which the instance works as before. */
function expectRefusal(call, message) {
  expect(call).toThrow(
    expect.objectContaining({ name: 'Error', message: expect.stringMatching(message) }),
  );
  expect(attend({ heads: 3 })).toEqual(before);
}

describe.each([
  ['attention', (heads) => attend({ heads })],
  ['createLayer', (heads) => mh.createLayer({ width: 12, heads })],
  ['cost', (heads) => mh.cost({ width: 12, heads, tokens: 4 })],
  ['createLab', (heads) => createLab(mh, { width: 12, heads, seed: 1 })],
])('%s', (_, call) => {
  test.each([0, -1, 2.5, NaN, Infinity, 2 ** 32 + 2, null])('refuses %s heads', (heads) => {
    expectRefusal(() => call(heads), `heads is ${heads}; it must be a whole number`);
  });
  test('offers the head counts that divide the width', () => {
    expectRefusal(() => call(5), /heads is 5.*\(12\); valid counts are 1, 2, 3, 4, 6, 12$/);
  });
});

const long = random([40_000, 1]);
test.each([
  [/unknown key "casual"; it takes .*causal/, () => attend({ casual: true })],
  [/window has the unknown key "width"/, () => attend({ window: { width: 2 } })],
  [/window is 3; it must be an object/, () => attend({ window: 3 })],
  [/window.left is -1/, () => attend({ window: { left: -1 } })],
  [/causal is "false"; it must be true or false/, () => attend({ causal: 'false' })],
  [/scale is NaN/, () => attend({ scale: NaN })],
  [/softcap is -1/, () => attend({ softcap: -1 })],
  [/kvHeads is 3.*valid counts are 1, 2, 4/, () => attend({ heads: 4, kvHeads: 3 })],
  [/keep has the shape \[3, 4\].*\[1, 1, 4, 4\]/, () => attend({ keep: random([3, 4]) })],
  [/bias has the shape \[1, 1, 1, 4, 4\]/, () => attend({ bias: random([1, 1, 1, 4, 4]) })],
  [/bias.data is .*Uint8Array/, () => attend({ bias: { data: new Uint8Array(4), shape: [4] } })],
  [/queryOffset is missing/, () => mh.attention(random([1, 12]), x, x, { causal: true })],
  [
    /q.data has 48 values; its shape \[5, 12\] needs 60/,
    () => mh.attention({ ...x, shape: [5, 12] }, x, x),
  ],
  [/q.shape\[0\] is -4/, () => mh.attention({ ...x, shape: [-4, -12] }, x, x)],
  [/k.data\[1\] is "2"/, () => mh.attention(x, { data: [1, '2'], shape: [1, 2] }, x)],
  [/v is undefined; it must be a tensor/, () => mh.attention(x, x)],
  [/q has the shape \[48\]; it needs rank/, () => mh.attention(random([48]), x, x)],
  [/k has the shape \[1, 4, 12\]/, () => mh.attention(x, random([1, 4, 12]), x)],
  [/v has the shape \[5, 12\]/, () => mh.attention(x, x, random([5, 12]))],
  [
    /heads is 3, but the shape/,
    () => mh.attention(...Array(3).fill(random([1, 2, 3, 4])), { heads: 3 }),
  ],
  [
    /weights .* would need 6400000000 bytes/,
    () => mh.attention(long, long, long, { returnWeights: true }),
  ],
  [/would need 68719476736 bytes/, () => mh.createLayer({ width: 2 ** 16, heads: 1 })],
  [/the cache .* would need 206158430112 bytes/, () => layer.createCache(2 ** 31 - 1)],
  [/x has the shape \[4, 11\]/, () => layer.forward(random([4, 11]))],
  [/context has the shape \[4, 11\]/, () => layer.forward(x, { context: random([4, 11]) })],
  [/off\[1\] is 3; .* from 0 to 2/, () => layer.forward(x, { off: [0, 3] })],
  [/cache and context/, () => layer.forward(x, { context: x, cache: layer.createCache(9) })],
  [/batch of 2/, () => layer.forward(random([2, 1, 12]), { cache: layer.createCache(9) })],
  [/another layer/, () => mh.createLayer(layer.config).forward(x, { cache: layer.createCache(9) })],
  [/length is 1; the cache holds 0/, () => layer.createCache(9).truncate(1)],
  [
    /weights.query has the shape \[4, 12\]; it needs \[12, 12\]/,
    () => mh.createLayer({ ...layer.config, weights: { query: x } }),
  ],
  [/weights has the shape \[1, 2, 3\]/, () => mh.readings(random([1, 2, 3]))],
  [/readings takes 65536 at most/, () => mh.readings({ data: [], shape: [2 ** 31 - 1, 0, 0] })],
  [/tokenIds has 1 entries/, () => mh.readings(random([1, 2, 2]), { tokenIds: [1] })],
  [/NaN or infinity/, () => mh.singularValues(build([2, 2], () => NaN))],
  [/mh is .*await load\(\)/, () => createLab(Promise.resolve(mh), { width: 8, heads: 1 })],
])('refuses with %s', (message, call) => {
  expectRefusal(call, message);
});

test('load names an unknown variant', async () => {
  await expect(load({ variant: 'avx' })).rejects.toThrow(/variant is "avx"; .*"simd"/);
});
