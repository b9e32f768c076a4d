import { createLab } from '../../wasm/dist/lab/index.js';
import { loadBuilds } from './manyheads.mjs';

/** The page's default run, for three seeds. There is no warm-up, because a visitor gets none. */
export async function measureLab() {
  return (await loadBuilds()).map((mh) => ({
    variant: mh.variant,
    runs: [1, 2, 3].map((seed) => {
      const start = performance.now();
      const lab = createLab(mh, { width: 32, heads: 4, seed });
      lab.train();
      const milliseconds = performance.now() - start;
      const { accuracy } = lab.evaluate();
      lab.dispose();
      return { seed, milliseconds, accuracy };
    }),
  }));
}
