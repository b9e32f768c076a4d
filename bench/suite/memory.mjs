// Wasm memory never shrinks, so the size of a fresh instance after one call is that call's peak.
import { load } from '../../wasm/dist/index.js';
import { createRunner } from './manyheads.mjs';
import { createProblem } from './problem.mjs';
import { race } from './race.mjs';

const shape = { width: 512, heads: 8 };

async function measureLongAttention() {
  const mh = await load();
  const row = { work: 'attention', tokens: 16_384, ...shape, causal: true };
  const problem = createProblem(row);
  const output = createRunner(mh, problem).run();
  const arrays = [problem.x.data, problem.k.data, problem.v.data, output];
  const arrayBytes = arrays.reduce((sum, array) => sum + array.byteLength, 0);
  return { row, arrayBytes, heapBytes: mh.heapBytes };
}

/** @param {number} tokens */
async function prepareLayer(tokens) {
  const mh = await load();
  const row = { work: 'layer', tokens, ...shape, causal: false };
  const runner = { name: String(tokens), ...createRunner(mh, createProblem(row)) };
  runner.run();
  const cost = mh.cost({ ...shape, tokens, bytesPerValue: 4 });
  const flops = cost.projectionFlops + cost.scoreFlops + cost.mixFlops;
  return { runner, figures: { row, flops, kvBytes: cost.kvCacheBytes, heapBytes: mh.heapBytes } };
}

/** One very long attention, and a layer at the usual and at ten times the usual tokens. */
export async function measureMemory() {
  const layers = [await prepareLayer(512), await prepareLayer(5120)];
  const runners = layers.map(({ runner }) => runner);
  const times = await race(runners, 5);
  return {
    long: await measureLongAttention(),
    growth: layers.map(({ runner, figures }) => ({
      ...figures,
      milliseconds: times[runner.name] ?? NaN,
    })),
  };
}
