import { completed } from '../engine/runtime.js';
import { checkOptions, oneOf, refuse } from '../input/checks.js';
import { sizesOf } from '../transformer/spec.js';
import { checkTokenizerBelongs } from './belonging.js';
import { readConventions } from './conventions.js';
import { hasRoomFor } from './files/cache.js';
import { openSource, sourceKeys } from './files/source.js';
import { configFile } from './inventory.js';
import { Model } from './model.js';
import { watchFiles } from './progress.js';
import { Loaded } from './run/loaded.js';
import { survey } from './survey.js';
import { importTokenizerLibrary, readTokenizer } from './tokenizer/index.js';
import { readWeights } from './weights/index.js';
import { precisions } from './weights/precision.js';
async function open(mh, source, options, onlyLooks = false) {
    const precision = oneOf('precision', options.precision ?? 'exact', precisions);
    const folder = await openSource(source, { ...options, onlyLooks });
    const found = await survey(mh, folder, precision);
    options.signal?.throwIfAborted();
    return { folder, found };
}
function factsOf({ family, spec, precision, memoryBytes, files }) {
    return {
        config: Object.freeze({ family: family.name, ...sizesOf(spec) }),
        precision,
        memoryBytes,
        windows: Object.freeze(spec.blocks.map(({ attention }) => attention.window || null)),
        files: Object.freeze([configFile, ...files.keys()]),
    };
}
/** Sizes up a model without reading its tokenizer or weights. `loadModel` may still refuse those. */
export async function describeModel(mh, source, options = {}) {
    checkOptions('options', options, [...sourceKeys, 'precision']);
    const { found } = await open(mh, source, options, true);
    const downloads = [...found.files.values()].filter((file) => file.remote);
    const downloadBytes = downloads.reduce((sum, file) => sum + file.bytes, 0);
    return {
        ...factsOf(found),
        downloadBytes,
        keepable: downloads.every((file) => file.keepable) && (await hasRoomFor(downloadBytes)),
    };
}
/** Loads a checkpoint from Hugging Face's files. */
export async function loadModel(mh, source, options = {}) {
    checkOptions('options', options, [...sourceKeys, 'precision', 'onProgress']);
    if (options.onProgress !== undefined && typeof options.onProgress !== 'function') {
        refuse('onProgress', options.onProgress, 'a function');
    }
    const { folder, found } = await open(mh, source, options);
    const facts = factsOf(found);
    const watch = watchFiles(found.files, options.onProgress, options.signal);
    const tokenizer = await readTokenizer(folder, found.tokenizerFiles, {
        library: await importTokenizerLibrary(),
        modelConfig: found.json,
        watch,
    });
    const conventions = await readConventions(folder, found.json, tokenizer.special.ends);
    // Only once the weights agree with config.json is it fair to blame the tokenizer.
    const onPlaced = () => checkTokenizerBelongs(tokenizer, facts.config, found.json);
    const transformer = await readWeights({ mh, folder, survey: found, watch, onPlaced });
    return completed(new Model(facts, new Loaded(mh, transformer, tokenizer, conventions)), () => options.signal?.throwIfAborted());
}
