export { readSafetensors } from './read.js';
export { writeSafetensors } from './write.js';
