import { choice, integer, optional, text } from '../state/fields.js';
import type { Field } from '../state/fields.js';
import { defineSection } from '../state/section.js';
import { isModelName, longestText, mostTokens, orders, samples } from './choices.js';

const model: Field<string> = {
  initial: 'stories-4h',
  read(name) {
    if (!isModelName(name)) throw new Error('must be a hub id or the address of a folder');
    return name;
  },
  write: String,
};

/** As the literature writes it: 4.11 is head 11 of layer 4. */
function readHead(name: string): string {
  if (!/^(0|[1-9]\d{0,2})\.(0|[1-9]\d{0,2})$/.test(name)) throw new Error('must be like 4.11');
  return name;
}

const head: Field<string> = { initial: '0.0', read: readHead, write: String };

const heads: Field<readonly string[]> = {
  initial: [],
  read: (list) => (list === '' ? [] : [...new Set(list.split(','))].map(readHead)),
  write: (names) => names.join(','),
};

export default defineSection({
  id: 'explorer',
  title: 'Your own words, in a real model',
  figures: ['heads', 'head', 'next', 'words', 'layer'],
  fields: {
    model,
    sort: choice('layer', orders),
    /** Unset means the first in the present order. */
    head: optional(head),
    /** Unset means the last. */
    word: optional(integer(0, 0, mostTokens - 1)),
    off: heads,
    text: text(samples.Story, longestText),
  },
});
