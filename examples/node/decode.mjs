// Feeds a layer one token at a time through its key/value cache, as a language model does.
import { load } from 'manyheads';

const mh = await load();
const [tokens, width] = [6, 32];
const shape = { width, heads: 4, kvHeads: 2 };
const x = Float32Array.from({ length: tokens * width }, (_, i) => Math.sin(i));

const layer = mh.createLayer({ ...shape, seed: 1 });
const onePass = layer.forward({ data: x, shape: [tokens, width] }, { causal: true }).output;

const cache = layer.createCache(tokens);
const steps = [];
for (let t = 0; t < tokens; t++) {
  const token = { data: x.subarray(t * width, (t + 1) * width), shape: [1, width] };
  steps.push(...layer.forward(token, { cache, causal: true }).output.data);
}
cache.dispose();
layer.dispose();

const gap = Math.max(...steps.map((value, i) => Math.abs(value - Number(onePass.data[i]))));
console.log(`Step by step, the output differs from one pass by ${gap}`);
console.log(
  `The cache holds ${mh.cost({ ...shape, tokens, bytesPerValue: 4 }).kvCacheBytes} bytes`,
);
