import type { Lab } from 'manyheads/lab';

/** Long enough that reporting costs little, and short enough that a change is noticed at once. */
const sliceMs = 60;

/** Trains towards `steps` in all, for one slice of time at most. */
export function trainSlice(lab: Lab, steps: number): void {
  const end = performance.now() + sliceMs;
  while (lab.steps < steps && performance.now() < end) lab.train(1);
}

/** Trains until `steps` in all, giving way to cancellation and a hidden tab between slices. */
export async function trainTo(
  lab: Lab,
  steps: number,
  breathe: () => Promise<void>,
  afterSlice?: () => void,
): Promise<void> {
  while (lab.steps < steps) {
    trainSlice(lab, steps);
    afterSlice?.();
    await breathe();
  }
}
