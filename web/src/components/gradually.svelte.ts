/**
 * A count that climbs to `total()` by `step` a frame, and drops to it at once. Mounting that many
 * of something keeps each frame short. Call it while a component initialises.
 */
export function gradually(total: () => number, step = 1): { readonly count: number } {
  let count = $state(0);
  $effect(() => {
    if (count >= total()) return void (count = total());
    const frame = requestAnimationFrame(() => (count += step));
    return () => cancelAnimationFrame(frame);
  });
  return {
    get count() {
      return Math.min(count, total());
    },
  };
}
