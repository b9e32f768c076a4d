// npm run bench: manyheads against onnxruntime-web and TensorFlow.js. See --help.
import { writeFileSync, mkdirSync } from 'node:fs';
import { main, say } from '../scripts/lib/commands.mjs';
import { ensurePackages } from '../scripts/lib/packages.mjs';
import { fromRoot } from '../scripts/lib/paths.mjs';
import { readOptions, usage } from './options.mjs';
import { prepare } from './prepare.mjs';

await main(async () => {
  const { help, isComplete, plan, runtimes: chosen } = readOptions();
  if (help) return console.log(usage);
  ensurePackages();
  ensurePackages(fromRoot('bench'));
  await prepare(plan);
  // These modules import npm packages, which a fresh clone has only now.
  const { runtimes } = await import('./runtimes.mjs');
  const { writeReport } = await import('./report/markdown.mjs');
  const { drawChart } = await import('./report/chart.mjs');

  const runs = [];
  for (const [name, measure] of Object.entries(runtimes)) {
    if (!chosen.includes(name) || plan.parts.every((part) => part === 'size')) continue;
    // Memory is the same in every runtime, so only the last one measures it.
    const parts = plan.parts.filter((part) => part !== 'memory' || name === chosen.at(-1));
    say(`Measuring in ${name}`);
    runs.push(await measure({ ...plan, parts }));
  }

  const report = await writeReport(runs, plan);
  console.log(`\n${report}`);
  writeFileSync(fromRoot('build/bench/results.md'), report);
  writeFileSync(fromRoot('build/bench/results.json'), JSON.stringify(runs, null, 2));
  const chart = drawChart(runs);
  if (chart) writeFileSync(fromRoot('build/bench/performance.svg'), chart);
  if (chart && isComplete) {
    mkdirSync(fromRoot('docs'), { recursive: true });
    writeFileSync(fromRoot('docs/performance.svg'), chart);
  }
  say(`The results are in build/bench${isComplete ? ' and docs/performance.svg' : ''}.`);
});
