// onnxruntime-web's wasm back end. Its package has one CPU build, for SIMD128.
import * as ort from 'onnxruntime-web/wasm';
import { onnxModels } from './onnx-graph.mjs';

/** @import { Contender, Host } from './index.mjs' */

/** @param {Host} host */
export async function loadOnnxruntime(host) {
  const binary = 'bench/node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm';
  ort.env.wasm.wasmBinary ??= await host.read(binary);
  ort.env.wasm.numThreads = 1;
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

/** @type {(host: Host) => Promise<Contender>} */
export async function onnxruntime(host) {
  const { open } = await loadOnnxruntime(host);
  return async (problem) => {
    const runners = [];
    for (const [operator, { model, feeds, result }] of Object.entries(onnxModels(problem))) {
      const session = await open(model);
      const tensors = Object.fromEntries(
        Object.entries(feeds).map(([name, { data, shape }]) => [name, new ort.Tensor(data, shape)]),
      );
      runners.push({
        name: `ort ${operator}`,
        run: async () => /** @type {Float32Array} */ ((await session.run(tensors))[result]?.data),
        dispose: () => session.release(),
      });
    }
    return runners;
  };
}
