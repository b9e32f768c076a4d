// Builds and downloads what a plan needs, before any clock starts.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, buildWasm, configureWasm } from '../scripts/lib/cmake.mjs';
import { say, ScriptError } from '../scripts/lib/commands.mjs';
import { fromRoot } from '../scripts/lib/paths.mjs';

const miniLmFiles = {
  'sentence-transformers/all-MiniLM-L6-v2': ['config.json', 'tokenizer.json', 'model.safetensors'],
  'Xenova/all-MiniLM-L6-v2': ['onnx/model.onnx'],
};

async function downloadMiniLm() {
  const folder = fromRoot('build/bench/minilm');
  mkdirSync(folder, { recursive: true });
  for (const [model, files] of Object.entries(miniLmFiles)) {
    for (const file of files) {
      const path = join(folder, basename(file));
      if (existsSync(path)) continue;
      const url = `https://huggingface.co/${model}/resolve/main/${file}`;
      say(`Downloading ${url}`);
      const response = await fetch(url);
      if (!response.ok) throw new ScriptError(`${url} answered with status ${response.status}.`);
      writeFileSync(`${path}.part`, new Uint8Array(await response.arrayBuffer()));
      renameSync(`${path}.part`, path);
    }
  }
}

/** @param {import('./suite/index.mjs').Plan} plan */
export async function prepare({ parts, peers }) {
  mkdirSync(fromRoot('build/bench'), { recursive: true });
  if (parts.includes('rows') && peers.includes('scalar')) buildWasm('scalar');
  if (parts.includes('kernels')) {
    say('Building the kernel benchmarks');
    build(configureWasm('simd'), 'manyheads_kernel_bench');
    build(configureWasm('relaxed-simd'), 'manyheads_kernel_bench');
  }
  if (parts.includes('minilm')) await downloadMiniLm();
}
