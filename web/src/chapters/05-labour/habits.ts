import type { HeadReadings } from 'manyheads';
import { shares } from '../../explorer/readings.js';
import { highest } from '../shared/words.js';

/** A head's share on each kind of place, and what even attention would put there. */
export function habitsOf(readings: HeadReadings | undefined, uniform: HeadReadings | undefined) {
  return Object.values(shares).map(({ key, label }) => ({
    label,
    value: readings?.[key],
    reference: uniform?.[key],
  }));
}

/** A habit counts when it takes this much more of the weight than even attention would give it. */
export const leastExcess = 0.1;

export function clearestHabit(readings: HeadReadings, uniform: HeadReadings) {
  const habits = habitsOf(readings, uniform).map(({ label, value = 0, reference = 0 }) => ({
    label,
    value,
    excess: value - reference,
  }));
  const clear = habits.filter(({ excess }) => excess >= leastExcess);
  return highest(clear, ({ excess }) => excess);
}
