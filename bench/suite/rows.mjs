import { loadBuilds, loadScalarBuild, manyheads } from './manyheads.mjs';
import { createProblem } from './problem.mjs';
import { checkAgreement, race } from './race.mjs';

/** @import { Contender, Host, Plan } from './index.mjs' */

/** @type {Record<string, (host: Host) => Promise<Contender>>} */
const peers = {
  ort: async (host) => (await import('./onnxruntime.mjs')).onnxruntime(host),
  tfjs: async (host) => (await import('./tensorflow.mjs')).tensorflow(host),
  scalar: async (host) => manyheads(await loadScalarBuild(host)),
};

/** These take seconds a call, so they run on the main rows alone, and in fewer rounds. */
const slowPeers = ['tfjs', 'scalar'];

/**
 * Times every contender on every row, after checking its output against ours.
 * @param {Host} host
 * @param {Plan} plan
 */
export async function measureRows(host, plan) {
  /** @type {Map<string, Contender>} */
  const contenders = new Map((await loadBuilds()).map((mh) => [mh.variant, manyheads(mh)]));
  for (const [name, create] of Object.entries(peers)) {
    if (plan.peers.includes(name)) contenders.set(name, await create(host));
  }
  const results = [];
  for (const { set, row } of plan.rows) {
    host.log(`${row.work} ${row.tokens}×${row.width}×${row.heads}`);
    const problem = createProblem(row);
    const runners = [];
    for (const [name, prepare] of contenders) {
      const slow = slowPeers.includes(name);
      if (slow && set !== 'main') continue;
      for (const runner of await prepare(problem)) runners.push({ ...runner, slow });
    }
    let ours;
    let gap = 0;
    for (const { name, run } of runners) {
      const output = await run();
      ours ??= output;
      gap = Math.max(gap, checkAgreement(`manyheads and ${name}`, output, ours));
    }
    results.push({ set, row, gap, milliseconds: await race(runners, plan.rounds) });
  }
  return results;
}
