import { exerciseAttention, exerciseLab, exerciseModels } from '../exercise.js';
import { load } from '../node_modules/manyheads/wasm/dist/index.js';
import { createLab } from '../node_modules/manyheads/wasm/dist/lab/index.js';
import { loadModel } from '../node_modules/manyheads/wasm/dist/models/index.js';

export async function report() {
  const mh = await load();
  return {
    ...exerciseAttention(mh),
    ...exerciseLab(mh, createLab),
    ...(await exerciseModels(mh, loadModel)),
  };
}
