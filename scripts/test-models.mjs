// npm run test:models: compares real checkpoints from the Hugging Face hub with `transformers`.
import { main } from './lib/commands.mjs';
import { ensurePackages, runTool } from './lib/packages.mjs';

await main(() => {
  ensurePackages();
  runTool('vitest', ['run', '--project', 'models', ...process.argv.slice(2)]);
});
