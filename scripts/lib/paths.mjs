import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts a path relative to the checkout */
export const fromRoot = (...parts) => join(root, ...parts);
