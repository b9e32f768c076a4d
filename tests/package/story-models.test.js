// The models that the page ships, in web/public/models.
import { readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadModel } from 'manyheads/models';
import { expect, test } from 'vitest';
import { loadVariant } from './support.js';

const path = (name) => fileURLToPath(new URL(`../../web/public/models/${name}`, import.meta.url));
const json = (name) => JSON.parse(readFileSync(path(name), 'utf8'));
const index = json('stories.json');
const mh = await loadVariant();
const text =
  'One morning the little rabbit went down to the river, where he met an old frog. "Good morning," ' +
  'said the rabbit. The frog looked at the rabbit and said nothing at all, for he was very tired.';

test.each([1, 4, 16])(
  'the %i-head model is small, equal in budget, and reads English',
  async (heads) => {
    const { folder, heldOutLoss, bytes } = index.models.find((entry) => entry.heads === heads);
    const files = ['model.safetensors', 'tokenizer.json', 'config.json'];
    expect(files.reduce((sum, file) => sum + statSync(path(`${folder}/${file}`)).size, 0)).toBe(
      bytes,
    );
    expect(bytes).toBeLessThan(2.5e6);
    const { parameters, steps, trainingTokens } = json('stories-4h/training.json');
    expect(json(`${folder}/training.json`)).toMatchObject({
      parameters,
      steps,
      trainingTokens,
      heldOutLoss,
      bigramLoss: index.bigramLoss,
    });

    const model = await loadModel(mh, path(folder));
    expect(model.config).toMatchObject({ layers: 4, width: 128, heads });
    const { tokenIds, logits } = model.inspect(text);
    const { data, shape } = mh.softmax(logits);
    const surprises = tokenIds
      .slice(1)
      .map((id, position) => -Math.log(data[position * shape[1] + id]));
    expect(surprises.reduce((a, b) => a + b) / surprises.length).toBeLessThan(3.5);
    expect(model.tokenize('“It’s late”').tokenIds).toEqual(model.tokenize(`"It's late"`).tokenIds);
    expect(model.tokenize('cafe\u0301').tokenIds).toEqual(model.tokenize('caf\u00e9').tokenIds);
  },
);

test('the 4-head model has a previous-token head', async () => {
  const { weights } = (await loadModel(mh, path('stories-4h'))).inspect(text);
  const shares = weights.flatMap((layer) => mh.readings(layer)).map((head) => head.previousShare);
  expect(Math.max(...shares)).toBeGreaterThanOrEqual(0.5);
});
