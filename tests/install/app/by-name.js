import { load } from 'manyheads';
import { createLab } from 'manyheads/lab';
import { loadModel } from 'manyheads/models';
import { exercise } from './exercise.js';

export const report = () => exercise({ load, createLab, loadModel });
