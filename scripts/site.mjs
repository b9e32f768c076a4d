// npm run site: writes the static site to web/dist.
import { main } from './lib/commands.mjs';
import { ensurePackages, runTool } from './lib/packages.mjs';

await main(() => {
  ensurePackages();
  runTool('vite', ['build', 'web', ...process.argv.slice(2)]);
});
