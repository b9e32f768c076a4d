// npm test: sets up what is missing, builds, and runs the Catch2, package and browser tests.
import { configureNative, testNative } from './lib/cmake.mjs';
import { main, say } from './lib/commands.mjs';
import { buildDist } from './lib/dist.mjs';
import { toolchain } from './lib/environments.mjs';
import { ensurePackages, runTool } from './lib/packages.mjs';

await main(async () => {
  ensurePackages();
  const { env } = toolchain();
  // This module imports npm packages, which a fresh clone has only now.
  const { ensureChromium } = await import('./lib/browsers.mjs');
  ensureChromium();

  say('Building and testing the C++ core');
  testNative(configureNative());
  buildDist();

  say(`Testing the package's SIMD128 build in your Node, ${process.version}`);
  runTool('vitest', ['run', '--project', 'simd']);
  say("Testing the package's relaxed SIMD build in the toolchain's Node");
  runTool('vitest', ['run', '--project', 'relaxed-simd'], { env });
  say('Testing the packed package in other projects');
  runTool('vitest', ['run', '--project', 'install']);
  say('Testing the page in real browsers');
  runTool('vitest', ['run', '--project', 'page']);
});
