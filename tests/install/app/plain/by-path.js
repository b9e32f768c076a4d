import { exercise } from '../exercise.js';
import { load } from '../node_modules/manyheads/wasm/dist/index.js';
import { createLab } from '../node_modules/manyheads/wasm/dist/lab/index.js';
import { loadModel } from '../node_modules/manyheads/wasm/dist/models/index.js';

export const report = () => exercise({ load, createLab, loadModel });
