import { load } from '../../wasm/dist/index.js';
import { createLab } from '../../wasm/dist/lab/index.js';
import { loadRelease } from './manyheads.mjs';
import { race } from './race.mjs';

/** @import { Host, Plan } from './index.mjs' */

/** Each width with its head counts. */
const sets = {
  main: { 32: [1, 4, 32], 128: [1, 4, 32] },
  nearby: { 36: [1, 3, 36], 120: [1, 5, 30] },
};

const checkedSteps = 20;

/**
 * A lab's training step, with its sentences, beside the release's.
 * @param {Host} host
 * @param {Plan} plan
 */
export async function measureTraining(host, { rounds }) {
  const release = await loadRelease(host);
  const builds = { ours: await load(), release: await release.load() };
  const shapes = Object.entries(sets).flatMap(([set, widths]) =>
    Object.entries(widths).flatMap(([width, counts]) =>
      counts.map((heads) => ({ set, width: Number(width), heads })),
    ),
  );
  const results = [];
  for (const { set, ...shape } of shapes) {
    const labs = {
      ours: createLab(builds.ours, { ...shape, seed: 1 }),
      release: release.createLab(builds.release, { ...shape, seed: 1 }),
    };
    const [ours, theirs] = [labs.ours, labs.release].map((lab) => lab.train(checkedSteps).loss);
    if (!(Math.abs(Number(ours) - Number(theirs)) < 1e-3)) {
      throw new Error(
        `After ${checkedSteps} steps our loss is ${ours}, and the release's ${theirs}`,
      );
    }
    const runners = Object.entries(labs).map(([name, lab]) => ({
      name,
      run: () => lab.train(1),
      dispose: () => lab.dispose(),
    }));
    // Its turns are short, so it can afford more of them.
    results.push({ set, ...shape, milliseconds: await race(runners, 4 * rounds) });
  }
  return results;
}
