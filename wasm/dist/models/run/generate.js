import { checkOptions, count, finite, flag, natural, optional, positive, refuse, seedNumber, } from '../../input/checks.js';
import { readOff } from './changes.js';
import { readText, readTokenIds } from './text.js';
function readSampling(options) {
    const { temperature = 0, topP = 1 } = options;
    if (finite('temperature', temperature) < 0)
        refuse('temperature', temperature, '0 or more');
    if (positive('topP', topP) > 1)
        refuse('topP', topP, 'above 0, and at most 1');
    const topK = optional('topK', options.topK, count);
    return { temperature, topK, topP, seed: optional('seed', options.seed, seedNumber) };
}
/** The options are checked at once. The cache is made at the first step, and freed after the last. */
export function generate(model, input, given) {
    const options = checkOptions('options', given, [
        'maxTokens',
        'temperature',
        'topK',
        'topP',
        'seed',
        'off',
        'returnWeights',
        'stop',
    ]);
    model.needPredictions('generate');
    const { core, sizes, tokenizer } = model;
    const prompt = readText(model, 'prompt', input).tokens;
    const request = {
        ...readSampling(options),
        prompt,
        off: readOff(sizes, options.off, ['layer', 'head']).off,
        returnWeights: optional('returnWeights', options.returnWeights, flag),
    };
    const room = sizes.context - prompt.length;
    const maxTokens = optional('maxTokens', options.maxTokens, natural) ?? room;
    if (options.maxTokens === undefined && room === 0) {
        throw new Error(`the context is full: the prompt takes all of its ${sizes.context} tokens`);
    }
    const stop = optional('stop', options.stop, (name, ids) => readTokenIds(model, name, ids)) ??
        model.conventions.ends;
    return model.borrow(() => core.startGenerating(model.handle, request), function* (generator) {
        const decoder = tokenizer.decodingStream();
        for (let left = maxTokens; left > 0; left--) {
            const step = core.nextToken(generator.get());
            const isLast = left === 1 || stop.includes(step.tokenId);
            if (isLast)
                generator.free();
            yield { ...step, text: decoder.push(step.tokenId) + (isLast ? decoder.end() : '') };
            if (isLast)
                return;
        }
    });
}
