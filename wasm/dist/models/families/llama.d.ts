import type { Family } from './family.js';
export declare const llama: Family;
