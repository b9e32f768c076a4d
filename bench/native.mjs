// npm run bench:native: the native core's Catch2 benchmarks beside PyTorch, on the same rows.
import { join } from 'node:path';
import { build, configureNative } from '../scripts/lib/cmake.mjs';
import { main, run, say } from '../scripts/lib/commands.mjs';
import { pytorch } from '../scripts/lib/environments.mjs';
import { hardware } from './report/format.mjs';

await main(() => {
  say('Building the native benchmarks');
  const program = join(build(configureNative(), 'manyheads_bench'), 'manyheads_bench');
  const python = pytorch().bin('python');
  say(`Measuring on ${hardware()}`);
  run(python, ['bench/compare_pytorch.py', program]);
});
