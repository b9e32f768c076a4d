export { load } from './load.js';
export { readSafetensors, writeSafetensors } from './safetensors/index.js';
