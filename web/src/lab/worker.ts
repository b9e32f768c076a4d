import { language, openLab } from 'manyheads/lab';
import type { Task } from '../workers/protocol.js';
import { serve } from '../workers/serve.js';
import { trainSlice } from '../workers/train.js';
import { findRun } from './runs.js';
import { timeLayers } from './timing.js';
import type { LabModel, Price, Shape, View, ViewRequest } from './types.js';

const tasks = {
  /** Trains for one slice of time. A new model is shown first, so its heads appear at once. */
  advance(request: ViewRequest, { mh }: Task): View {
    const { run, isNew } = findRun(mh, request);
    const { lab } = run;
    const { off } = request;
    if (!isNew && lab.steps < request.steps) {
      const start = performance.now();
      trainSlice(lab, request.steps);
      run.trainingMs += performance.now() - start;
    }
    const inspection = lab.inspect(request.sentence, { off });
    return {
      ...inspection,
      run: request.run,
      steps: lab.steps,
      sentence: request.sentence,
      trainingMs: run.trainingMs,
      losses: lab.losses,
      off,
      score: lab.evaluate({ off }),
      fullScore: off.length > 0 ? lab.evaluate() : undefined,
      readings: mh.readings(inspection.weights),
      uniform: mh.uniformReadings(inspection.tokens.length, { causal: true }),
      jobs: lab.jobs(),
      bytes: lab.steps >= request.steps ? lab.save() : undefined,
    };
  },

  price({ shapes, timed }: { shapes: Shape[]; timed: boolean }, { mh }: Task): Price[] {
    const tokens = language.context;
    const times = timed ? timeLayers(mh, shapes, tokens) : [];
    return shapes.map((shape, i) => ({
      shape,
      cost: mh.cost({ ...shape, tokens, bytesPerValue: Float32Array.BYTES_PER_ELEMENT }),
      milliseconds: times[i],
    }));
  },

  open(bytes: Uint8Array, { mh }: Task): LabModel {
    const lab = openLab(mh, bytes);
    const model = { config: lab.config, steps: lab.steps, bytes };
    lab.dispose();
    return model;
  },
};

export type LabTasks = typeof tasks;
serve(tasks);
