import { labFigures, labSchema } from '../lab/settings.js';
import { choice, optional, text } from './fields.js';
import type { Schema } from './link.js';
import type { Section } from './section.js';

const found = import.meta.glob<Section>(['../chapters/*/section.ts', '../explorer/section.ts'], {
  eager: true,
  import: 'default',
});

/** The explorer takes up the story model that this chapter introduces. */
const explorerFollows = 5;

/** In reading order. A chapter takes its number from its folder; the explorer has none. */
export const sections = Object.entries(found)
  .map(([path, section]) => ({
    section,
    folder: path.replace('section.ts', ''),
    number: Number(/\/(\d+)-/.exec(path)?.[1]) || undefined,
  }))
  .sort((a, b) => (a.number ?? explorerFollows + 0.5) - (b.number ?? explorerFollows + 0.5));

const figureIds = [{ id: 'lab', figures: labFigures }, ...Object.values(found)].flatMap(
  ({ id, figures }) => figures.map((name) => `${id}.${name}`),
);

export const displaySchema = {
  fields: {
    theme: optional(choice('light', ['light', 'dark'])),
    type: choice('normal', ['normal', 'large']),
    embed: optional(choice('', figureIds)),
    at: optional(text('', 80)),
  },
};

export const schemas: readonly Schema[] = [
  labSchema,
  ...sections.map(({ section }) => section),
  displaySchema,
];
