import { language, openLab } from 'manyheads/lab';
import type { Task } from '../workers/protocol.js';
import { serve } from '../workers/serve.js';
import { trainTo } from '../workers/train.js';
import { findRun } from './runs.js';
import { timeLayers } from './timing.js';
import type { LabModel, Price, Shape, View, ViewRequest } from './types.js';

/** Scoring a picture takes time from training, so slow shapes are drawn less often. */
const trainingPerPicture = 6;

const tasks = {
  /** Trains until the next picture is due. A new model is shown first, so its heads appear at once. */
  async advance(request: ViewRequest, { mh, breathe }: Task): Promise<View> {
    const { run, isNew } = findRun(mh, request);
    const { lab } = run;
    const { off } = request;
    const due = run.trainingMs + Math.max(50, trainingPerPicture * run.pictureMs);
    await trainTo(lab, isNew ? 0 : request.steps, breathe, (milliseconds) => {
      run.trainingMs += milliseconds;
      return run.trainingMs >= due && 'stop';
    });

    const start = performance.now();
    const inspection = lab.inspect(request.sentence, { off });
    const view = {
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
    // The first picture also pays for warming up.
    if (!isNew) run.pictureMs = performance.now() - start;
    return view;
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
