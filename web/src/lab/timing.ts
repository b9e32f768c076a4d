import type { Manyheads } from 'manyheads';
import { range } from '../tensor.js';
import type { Shape } from './types.js';

/** Many short samples, so that some fall between the interruptions of a busy device. */
const sampleMs = 1.5;

/** Browsers round their clocks to as much as a millisecond, so a sample starts on a tick. */
function nextTick(): number {
  const before = performance.now();
  let now = before;
  while (now === before) now = performance.now();
  return now;
}

/**
 * The milliseconds that one causal pass through an attention layer of each shape takes here.
 * The shapes take turns and each keeps its best sample, so that a busy moment favours none.
 */
export function timeLayers(
  mh: Manyheads,
  shapes: readonly Shape[],
  tokens: number,
  samples = 16,
): number[] {
  const trials = shapes.map((shape) => {
    const data = Float32Array.from({ length: tokens * shape.width }, (_, i) => Math.sin(i));
    const input = { data, shape: [tokens, shape.width] };
    return { layer: mh.createLayer(shape), input, best: Infinity };
  });
  try {
    for (const trial of range(samples).flatMap(() => trials)) {
      const start = nextTick();
      let passes = 0;
      do {
        trial.layer.forward(trial.input, { causal: true });
        passes++;
      } while (performance.now() - start < sampleMs);
      trial.best = Math.min(trial.best, (performance.now() - start) / passes);
    }
    return trials.map(({ best }) => best);
  } finally {
    for (const { layer } of trials) layer.dispose();
  }
}
