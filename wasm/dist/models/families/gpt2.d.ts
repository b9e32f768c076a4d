import type { Family } from './family.js';
export declare const gpt2: Family;
