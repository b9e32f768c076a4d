// onnxruntime-web's wasm back end. Its package has one CPU build, for SIMD128.
import * as forBrowsers from 'onnxruntime-web/wasm';
import { onnxModels } from './onnx-graph.mjs';

/** @import { Contender, Host } from './index.mjs' */

/**
 * @param {Host} host
 * @param {number} threads the first call in a process decides
 */
export async function loadOnnxruntime(host, threads = 1) {
  const folder = 'bench/node_modules/onnxruntime-web/dist/';
  const build = `${folder}ort-wasm-simd-threaded`;
  /** @type {typeof forBrowsers} the same wasm, but only this one starts threads in Node */
  const ort =
    typeof document === 'object' ? forBrowsers : await host.import(`${folder}ort.node.min.mjs`);
  ort.env.wasm.wasmBinary ??= await host.read(`${build}.wasm`);
  ort.env.wasm.wasmPaths = { mjs: host.locate(`${build}.mjs`) };
  ort.env.wasm.numThreads = threads;
  return {
    Tensor: ort.Tensor,
    /** @param {Uint8Array} model */
    open: (model) =>
      ort.InferenceSession.create(model, {
        executionProviders: ['wasm'],
        graphOptimizationLevel: 'all',
        enableCpuMemArena: true,
        enableMemPattern: true,
      }),
  };
}

/** @type {(host: Host, threads?: number) => Promise<Contender>} */
export async function onnxruntime(host, threads = 1) {
  const { open, Tensor } = await loadOnnxruntime(host, threads);
  return async (problem) => {
    const runners = [];
    for (const [operator, { model, feeds, result }] of Object.entries(onnxModels(problem))) {
      const session = await open(model);
      const tensors = Object.fromEntries(
        Object.entries(feeds).map(([name, { data, shape }]) => [name, new Tensor(data, shape)]),
      );
      runners.push({
        name: `ort ${operator}`,
        run: async () => /** @type {Float32Array} */ ((await session.run(tensors))[result]?.data),
        // Its threads spin for about 50 ms, which would halve the next contender's second core.
        lingerMs: threads > 1 ? 120 : 5,
        dispose: () => session.release(),
      });
    }
    return runners;
  };
}
