import type { Head } from './types.js';

/** About 10 ms of drawing on a laptop, where a canvas costs as much as some thousands of cells. */
const cellsPerFrame = 250_000;
const cellsPerCanvas = 8000;

/**
 * The heads' weights by position, handed over a few each frame: drawing GPT-2's 144 heads on a
 * long text in one go would freeze the page. Call it while a component initialises.
 */
export function staggered(heads: () => readonly Head[]): (Float32Array | undefined)[] {
  const shown = $state<(Float32Array | undefined)[]>([]);
  $effect(() => {
    const all = heads();
    let next = 0;
    let frame = requestAnimationFrame(function draw() {
      const size = (all[0]?.weights.length ?? 0) + cellsPerCanvas;
      const end = Math.min(all.length, next + Math.ceil(cellsPerFrame / size));
      for (; next < end; next++) shown[next] = all[next]?.weights;
      if (next < all.length) frame = requestAnimationFrame(draw);
      else shown.length = all.length;
    });
    return () => cancelAnimationFrame(frame);
  });
  return shown;
}
