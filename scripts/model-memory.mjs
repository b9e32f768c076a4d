// node scripts/model-memory.mjs SOURCE: the peak memory and the time of loading one model.
import { load } from 'manyheads';
import { describeModel, loadModel } from 'manyheads/models';
import { main, ScriptError } from './lib/commands.mjs';

await main(async () => {
  const [source] = process.argv.slice(2);
  if (!source) throw new ScriptError('Give a folder, a URL or a Hugging Face id.');
  const mh = await load();
  const { memoryBytes } = await describeModel(mh, source);
  const before = process.memoryUsage.rss();
  const start = performance.now();
  await loadModel(mh, source);
  const seconds = (performance.now() - start) / 1000;
  const peak = process.resourceUsage().maxRSS * 1024 - before;

  /** @param {number} bytes */
  const size = (bytes) => `${(bytes / 1e6).toFixed(0)} MB (${(bytes / memoryBytes).toFixed(2)}×)`;
  console.log(`the weights:           ${size(memoryBytes)}`);
  console.log(`wasm memory:           ${size(mh.heapBytes)}`);
  console.log(`rise in resident peak: ${size(peak)}`);
  console.log(`time:                  ${seconds.toFixed(1)} s`);
});
