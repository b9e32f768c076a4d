import { mostHeads } from '../../lab/settings.js';
import { choice, integer } from '../../state/fields.js';
import { defineSection } from '../../state/section.js';

export const steps = [
  'project',
  'split',
  'score',
  'divide',
  'mask',
  'softmax',
  'mix',
  'concatenate',
  'output',
] as const;
export type Step = (typeof steps)[number];

/** What the scores are divided by: 1, √(d/H) or √d. */
export const divisors = ['one', 'head', 'width'] as const;

export default defineSection({
  id: 'token',
  title: 'One token’s way through',
  figures: ['steps'],
  fields: {
    step: choice('project', steps),
    head: integer(1, 0, mostHeads - 1),
    divisor: choice('head', divisors),
  },
});
