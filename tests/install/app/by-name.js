import { load } from 'manyheads';
import { createLab } from 'manyheads/lab';
import { loadModel } from 'manyheads/models';
import { exerciseAttention, exerciseLab, exerciseModels } from './exercise.js';

export async function report() {
  const mh = await load();
  return {
    ...exerciseAttention(mh),
    ...exerciseLab(mh, createLab),
    ...(await exerciseModels(mh, loadModel)),
  };
}
