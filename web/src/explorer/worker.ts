import { transfer } from 'comlink';
import type { HeadReadings, Manyheads } from 'manyheads';
import { clearModelCache, describeModel, loadModel } from 'manyheads/models';
import type { Inspection, Model } from 'manyheads/models';
import { headOf, range } from '../tensor.js';
import type { Task } from '../workers/protocol.js';
import { serve } from '../workers/serve.js';
import { mostTokens } from './choices.js';
import type { Analysis, Guess, Source } from './types.js';

/** What a text gave with every head on. */
interface Baseline {
  text: string;
  readings: HeadReadings[][];
  logits: Inspection['logits'];
}

let current: { key: string; model: Model; baseline?: Baseline } | undefined;

async function ensure({ key, from }: Source, { mh, signal, report }: Task<number>) {
  if (current?.key === key) return current;
  current?.model.dispose();
  current = undefined;
  let reported = 0;
  const onProgress = ({ loaded, total }: { loaded: number; total: number }) => {
    if (loaded / total - reported >= 0.005) report((reported = loaded / total));
  };
  current = { key, model: await loadModel(mh, from, { signal, onProgress }) };
  return current;
}

function checkLength(model: Model, text: string): void {
  const { length } = model.tokenize(text).tokenIds;
  const most = Math.min(model.config.context, mostTokens);
  const who = most < mostTokens ? 'this model reads' : 'this page draws';
  if (length === 0) throw new Error('Type a few words for the model to read.');
  if (length > most) {
    throw new Error(`That is ${length} tokens, and ${who} ${most} at most. Shorten the text.`);
  }
}

/** Always eight: the likeliest with every head on, making room for the likeliest three now. */
function guess(mh: Manyheads, model: Model, before: Baseline, now: Inspection): Guess[] {
  if (!before.logits || !now.logits) return [];
  const [withAll, present] = [before.logits, now.logits].map((logits) => mh.softmax(logits).data);
  const usual = model.nextTokens(before.logits, { count: 8 });
  const ranked = [...usual.slice(0, 5), ...model.nextTokens(now.logits, { count: 3 }), ...usual];
  const distinct = new Map(ranked.map(({ tokenId, token }) => [tokenId, token]));
  return [...distinct].slice(0, usual.length).map(([id, token]) => ({
    token,
    probability: present?.[id] ?? 0,
    withAllHeads: withAll?.[id] ?? 0,
  }));
}

async function analyse(
  { source, text, off }: { source: Source; text: string; off: readonly string[] },
  task: Task<number>,
): Promise<Analysis> {
  const { mh } = task;
  const loaded = await ensure(source, task);
  const { model } = loaded;
  const { config } = model;
  checkLength(model, text);
  const ids = range(config.layers).flatMap((layer) =>
    range(config.heads).map((head) => ({ layer, head, name: `${layer}.${head}` })),
  );
  const offIds = ids.filter(({ name }) => off.includes(name));
  const inspect = (without: typeof ids) =>
    model.inspect(text, {
      off: without.map(({ layer, head }) => ({ layer, head })),
      logits: model.predicts ? 'last' : 'none',
    });

  const now = inspect(offIds);
  const { tokens, tokenIds } = now;
  if (loaded.baseline?.text !== text) {
    await task.breathe();
    const { weights, logits } = offIds.length > 0 ? inspect([]) : now;
    const readings = weights.map((layer) => mh.readings(layer, { tokenIds }));
    loaded.baseline = { text, readings, logits };
  }

  const { baseline } = loaded;
  const heads = ids.flatMap((id) => {
    const [layer, readings] = [now.weights[id.layer], baseline.readings[id.layer]?.[id.head]];
    if (!layer || !readings) return [];
    return { ...id, readings, weights: headOf(layer, id.head), off: offIds.includes(id) };
  });
  const uniform = mh.uniformReadings(tokens.length, { causal: config.causal, tokenIds });
  const guesses = guess(mh, model, baseline, now);
  const buffers = now.weights.map(({ data }) => data.buffer as ArrayBuffer);
  return transfer({ key: source.key, config, tokens, heads, uniform, guesses }, buffers);
}

const tasks = {
  describe: (from: string, { mh, signal }: Task) => describeModel(mh, from, { signal }),
  open: async (source: Source, task: Task<number>) => (await ensure(source, task)).model.config,
  forget: clearModelCache,
  analyse,
};
export type ExplorerTasks = typeof tasks;

serve(tasks, () => import('@huggingface/tokenizers'));
