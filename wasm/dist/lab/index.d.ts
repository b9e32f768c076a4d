export { createLab, openLab } from './create.js';
export type { Lab } from './lab.js';
export { defaultSteps } from './recipe.js';
export { readSentence, sampleSentence, UnknownWordError, type Sentence } from './text.js';
export type * from './types.js';
/** What the lab can read, and what it is asked. */
export declare const language: {
    /** The most tokens that a sentence may have. */
    readonly context: number;
    readonly words: readonly string[];
    readonly names: readonly string[];
    readonly questions: readonly string[];
};
