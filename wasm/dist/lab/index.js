import { questions } from './questions.js';
import { context, names, words } from './words.js';
export { createLab, openLab } from './create.js';
export { defaultSteps } from './recipe.js';
export { readSentence, sampleSentence, UnknownWordError } from './text.js';
/** What the lab can read, and what it is asked. */
export const language = {
    context,
    words: [...words],
    names: [...names],
    questions: questions.map(({ name }) => name),
};
