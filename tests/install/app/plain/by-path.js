import { exerciseAttention, exerciseLab } from '../exercise.js';
import { load } from '../node_modules/manyheads/wasm/dist/index.js';
import { createLab } from '../node_modules/manyheads/wasm/dist/lab/index.js';

export async function report() {
  const mh = await load();
  return { ...exerciseAttention(mh), ...exerciseLab(mh, createLab) };
}
