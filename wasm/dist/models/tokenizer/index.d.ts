export { findTokenizerFiles, readTokenizer, type TokenizerFiles } from './files.js';
export { importTokenizerLibrary } from './library.js';
export type { TextTokenizer } from './tokenizer.js';
