import { finish } from '../analysis/pruning.js';
import { checkOptions, refuse } from '../input/checks.js';
import { attribution, headLogits, patchingSteps } from './run/circuits.js';
import { embed } from './run/embed.js';
import { generate } from './run/generate.js';
import { fillMask, inspect, lens, losses, nextTokens } from './run/inspect.js';
import { encode, readText, readTokenIds } from './run/text.js';
/** A loaded checkpoint. It holds wasm memory until `dispose()`. */
export class Model {
    config;
    precision;
    memoryBytes;
    windows;
    files;
    /** Whether it guesses the next token, and so gives logits. BERT and a bare Llama don't. */
    predicts;
    /** Whether `fillMask` works, and then how the token to fill is spelt. */
    fillsMasks;
    maskToken;
    /** The ids of tokens such as [SEP], for `mh.readings`. */
    separators;
    /** What the product of a query and a key is multiplied by. */
    scoreScale;
    #loaded;
    /** @internal */
    constructor(facts, loaded) {
        const { tokenizer, transformer } = loaded;
        const { mask, separator } = tokenizer.special;
        this.config = facts.config;
        this.precision = facts.precision;
        this.memoryBytes = transformer.bytes;
        this.windows = facts.windows;
        this.files = facts.files;
        this.predicts = loaded.predicts;
        this.fillsMasks = loaded.fillsMasks;
        this.maskToken = mask === undefined ? undefined : tokenizer.token(mask);
        this.separators = Object.freeze(separator === undefined ? [] : [separator]);
        this.scoreScale = transformer.spec.blocks[0]?.attention.scale ?? facts.config.headDim ** -0.5;
        this.#loaded = loaded;
    }
    /** The tokens that `inspect` would read, special ones included, however many there are. */
    tokenize(text, options) {
        if (typeof options === 'string') {
            refuse('options', options, 'an object; pass a second sentence as { pair }');
        }
        const model = this.#live();
        const encoding = encode(model, text, checkOptions('options', options, ['pair']).pair);
        return { tokens: model.tokenizer.labels(encoding.tokenIds), ...encoding };
    }
    /** The text of some tokens, special ones included. */
    decode(ids) {
        const model = this.#live();
        return model.tokenizer.decode(readTokenIds(model, 'ids', ids));
    }
    /** A readable label for each of a run of tokens. */
    labels(ids) {
        const model = this.#live();
        return model.tokenizer.labels(readTokenIds(model, 'ids', ids));
    }
    inspect(text, options = {}) {
        return inspect(this.#live(), text, options);
    }
    /** The likeliest tokens by the last row of `logits`, best first. */
    nextTokens(logits, options = {}) {
        return nextTokens(this.#live(), logits, options);
    }
    /** The loss of each token but the first, in nats. */
    losses(text, options) {
        return losses(this.#live(), text, options);
    }
    /** The logits of a [T, width] stream from any layer, as if the model ended there. */
    lens(residual) {
        return lens(this.#live(), residual);
    }
    /** Writes on, a token at a time. Leaving the loop early frees its cache. */
    generate(prompt, options) {
        return generate(this.#live(), prompt, options);
    }
    /** How much each head and MLP adds directly to a guess at the last position. */
    attribution(text, options) {
        return attribution(this.#live(), text, options);
    }
    /** One head's direct effect on the logit of every token, at the last position. */
    headLogits(text, options) {
        return headLogits(this.#live(), text, options);
    }
    /** Which heads carry the difference between two texts of the same length. */
    patching(clean, corrupted, options) {
        return finish(this.patchingSteps(clean, corrupted, options));
    }
    /** `patching`, a head at a time, so that the caller can show progress, wait or give up. */
    patchingSteps(clean, corrupted, options) {
        return patchingSteps(this.#live(), clean, corrupted, options);
    }
    /** For each mask token in the text, the likeliest tokens, best first. */
    fillMask(text, options) {
        return fillMask(this.#live(), text, options);
    }
    /** [texts, width]: one vector a text, by default as sentence-transformers would make it. */
    embed(texts, options) {
        return embed(this.#live(), texts, options);
    }
    /** What switching heads off does to the next-token loss on `texts`: about 4 passes a head. */
    pruning(texts, options = {}) {
        return finish(this.pruningSteps(texts, options));
    }
    /** `pruning`, a pass at a time, so that the caller can show progress, wait or give up. */
    pruningSteps(texts, options = {}) {
        const model = this.#live();
        model.needPredictions('pruning');
        if (!Array.isArray(texts) || texts.length === 0) {
            refuse('texts', texts, 'a list of one or more texts');
        }
        const samples = texts.map((text, i) => {
            const { tokens } = readText(model, `texts[${i}]`, text, { least: 2 });
            return { tokens: tokens.slice(0, -1), targets: tokens.slice(1) };
        });
        return model.transformer.pruningSteps(samples, options);
    }
    dispose() {
        this.#loaded?.dispose();
        this.#loaded = undefined;
    }
    [Symbol.dispose]() {
        this.dispose();
    }
    #live() {
        if (!this.#loaded)
            throw new Error('This model has been disposed');
        return this.#loaded;
    }
}
