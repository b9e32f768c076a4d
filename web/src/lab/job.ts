import type { HeadReadings } from 'manyheads';
import type { View } from './types.js';

export interface Job {
  name: string;
  share: number;
  /** What even attention would put in the same place. */
  uniformShare: number;
}

/** How far from even attention towards all of the weight a head must go for that to be its job. */
const leastLift = 0.3;

const lift = ({ share, uniformShare }: Job) => (share - uniformShare) / (1 - uniformShare);

/** Where a head clearly looks, if anywhere. A question's answer comes before a mere habit. */
export function jobOf(
  questions: View['jobs'][number],
  readings: HeadReadings,
  uniform: HeadReadings,
): Job | undefined {
  const answers = questions.map(({ question, ...shares }) => ({ name: question, ...shares }));
  const habits = [
    { name: 'first word', share: readings.firstShare, uniformShare: uniform.firstShare },
    { name: 'its own word', share: readings.selfShare, uniformShare: uniform.selfShare },
  ];
  const clearest = (jobs: Job[]) =>
    jobs.filter((job) => lift(job) >= leastLift).sort((a, b) => lift(b) - lift(a))[0];
  return clearest(answers) ?? clearest(habits);
}
