import type { HeadId, Tensor } from 'manyheads';
import type { Job } from 'manyheads/lab';
import { plural, trainedFor } from '../../format.js';
import type { LabModel } from '../../lab/types.js';
import { headOf, range } from '../../tensor.js';
import type { NamedWeights } from './types.js';

export function describeLab(model: Pick<LabModel, 'config' | 'steps'> | undefined): string {
  if (!model) return 'The lab’s model is training…';
  const { heads, headDim } = model.config;
  return `The lab’s model: ${plural(heads, 'head')} of dimension ${headDim}, ${trainedFor(model.steps)}.`;
}

/** As the literature writes it: 2.1 is head 1 of layer 2. */
export const nameOf = ({ layer, head }: HeadId) => `${layer}.${head}`;

const conjunction = new Intl.ListFormat('en-GB');

/** 1, 2 and 4 */
export const listed = (items: readonly (string | number)[]) =>
  conjunction.format(items.map(String));

/** The item with the highest score, and the first of those that tie. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number) {
  return items.toSorted((a, b) => score(b) - score(a))[0];
}

/** The head that looks most at the word that holds a question's answer. */
export function headFor(jobs: readonly Job[][], name: string): number {
  const shares = jobs.map((own) => own.find(({ question }) => question === name)?.share ?? 0);
  return shares.indexOf(Math.max(...shares));
}

/** Each head of a layer's weights, under its number. */
export function namedHeads(weights: Tensor | undefined, prefix = ''): NamedWeights[] {
  if (!weights) return [];
  return range(weights.shape[0] ?? 0).map((head) => ({
    name: `${prefix}${head}`,
    weights: headOf(weights, head),
  }));
}

export const isWord = (token: string) => /\w/.test(token);

/** A quotation mark in quotation marks would be unreadable. */
export const quoted = (token: string) => (isWord(token) ? `“${token}”` : `the mark ${token}`);
