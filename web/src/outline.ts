// The lesson below the lab, in reading order. To add a section, add its line here.

import type { Component } from 'svelte';
import primer from './chapters/00-primer/section.js';
import token from './chapters/01-token/section.js';
import compare from './chapters/02-compare/section.js';
import budget from './chapters/03-budget/section.js';
import resolution from './chapters/04-resolution/section.js';
import labour from './chapters/05-labour/section.js';
import pruning from './chapters/06-pruning/section.js';
import sharing from './chapters/07-sharing/section.js';
import checkpoint from './chapters/08-checkpoint/section.js';
import glossary from './chapters/glossary/section.js';
import positions from './chapters/09-positions/section.js';
import induction from './chapters/10-induction/section.js';
import exercises from './exercises/section.js';
import explorer from './explorer/section.js';
import type { Section } from './state/section.js';
import workbench from './workbench/section.js';

export interface Entry {
  section: Section;
  /** Chapters have a number, which never changes: lecture plans refer to it. */
  number?: number;
  /** What stands above its title, such as "Chapter 3". */
  label: string;
  /** Fetches its body, which happens only when the reader reaches it. */
  load: () => Promise<{ default: Component }>;
}

export interface Part {
  id: string;
  title: string;
  /** Stands under the title where the part opens. The first part has no opening. */
  summary?: string;
  entries: readonly Entry[];
}

/** `place` is a chapter's number, or the label of a section that has none. */
function entry(place: number | string, section: Section, load: Entry['load']): Entry {
  return typeof place === 'number'
    ? { section, number: place, label: `Chapter ${place}`, load }
    : { section, label: place, load };
}

export const parts: readonly Part[] = [
  {
    id: 'core',
    title: 'The core path',
    entries: [
      entry('Start here', primer, () => import('./chapters/00-primer/Chapter.svelte')),
      entry(1, token, () => import('./chapters/01-token/Chapter.svelte')),
      entry(2, compare, () => import('./chapters/02-compare/Chapter.svelte')),
      entry(3, budget, () => import('./chapters/03-budget/Chapter.svelte')),
      entry(4, resolution, () => import('./chapters/04-resolution/Chapter.svelte')),
    ],
  },
  {
    id: 'further',
    title: 'Going further',
    summary: 'The core path has the main idea. Pick what interests you from these, in any order.',
    entries: [
      entry(5, labour, () => import('./chapters/05-labour/Chapter.svelte')),
      entry('Interlude', explorer, () => import('./explorer/Explorer.svelte')),
      entry(6, pruning, () => import('./chapters/06-pruning/Chapter.svelte')),
      entry(7, sharing, () => import('./chapters/07-sharing/Chapter.svelte')),
      entry(8, checkpoint, () => import('./chapters/08-checkpoint/Chapter.svelte')),
      entry(9, positions, () => import('./chapters/09-positions/Chapter.svelte')),
      entry(10, induction, () => import('./chapters/10-induction/Chapter.svelte')),
    ],
  },
  {
    id: 'practice',
    title: 'On your own',
    summary: 'Train a model of your own design, and test what you have learned.',
    entries: [
      entry('Workbench', workbench, () => import('./workbench/Workbench.svelte')),
      entry('Exercises', exercises, () => import('./exercises/Exercises.svelte')),
      entry('For reference', glossary, () => import('./chapters/glossary/Glossary.svelte')),
    ],
  },
];

export const sections = parts.flatMap(({ entries }) => entries);
