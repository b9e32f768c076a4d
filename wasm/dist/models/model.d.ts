import { type HeadId, type Pruning, type PruningSteps } from '../analysis/pruning.js';
import type { IdsInput, Tensor, TensorInput } from '../input/tensor.js';
import type { Attribution, ContrastOptions, EmbedOptions, GeneratedToken, GenerateOptions, Inspection, InspectOptions, LossOptions, ModelConfig, ModelInput, NextToken, OffOptions, Patching, PatchingSteps, Tokenization } from './types.js';
import type { Precision } from './weights/precision.js';
/** What is known of a model both before and after it is loaded. */
export interface ModelFacts {
    readonly config: ModelConfig;
    readonly precision: Precision;
    /** The memory that the weights take. Before loading, it is judged from the files' sizes. */
    readonly memoryBytes: number;
    /** For each layer, how many keys a query sees through its sliding window, or null for all. */
    readonly windows: readonly (number | null)[];
    /** The names of the files that the model is made of. */
    readonly files: readonly string[];
}
/** A loaded checkpoint. It holds wasm memory until `dispose()`. */
export declare class Model implements ModelFacts {
    #private;
    readonly config: ModelConfig;
    readonly precision: Precision;
    readonly memoryBytes: number;
    readonly windows: readonly (number | null)[];
    readonly files: readonly string[];
    /** Whether it guesses the next token, and so gives logits. BERT and a bare Llama don't. */
    readonly predicts: boolean;
    /** Whether `fillMask` works, and then how the token to fill is spelt. */
    readonly fillsMasks: boolean;
    readonly maskToken: string | undefined;
    /** The ids of tokens such as [SEP], for `mh.readings`. */
    readonly separators: readonly number[];
    /** What the product of a query and a key is multiplied by. */
    readonly scoreScale: number;
    /** The tokens that `inspect` would read, special ones included, however many there are. */
    tokenize(text: string, options?: {
        pair?: string | undefined;
    }): Tokenization;
    /** The text of some tokens, special ones included. */
    decode(ids: IdsInput): string;
    /** A readable label for each of a run of tokens. */
    labels(ids: IdsInput): string[];
    inspect(text: ModelInput, options?: InspectOptions): Inspection;
    /** The likeliest tokens by the last row of `logits`, best first. */
    nextTokens(logits: TensorInput, options?: {
        count?: number;
    }): NextToken[];
    /** The loss of each token but the first, in nats. */
    losses(text: ModelInput, options?: LossOptions): Float32Array;
    /** The logits of a [T, width] stream from any layer, as if the model ended there. */
    lens(residual: TensorInput): Tensor;
    /** Writes on, a token at a time. Leaving the loop early frees its cache. */
    generate(prompt: ModelInput, options?: GenerateOptions): Generator<GeneratedToken, void, void>;
    /** How much each head and MLP adds directly to a guess at the last position. */
    attribution(text: ModelInput, options: ContrastOptions & OffOptions): Attribution;
    /** One head's direct effect on the logit of every token, at the last position. */
    headLogits(text: ModelInput, options: HeadId & OffOptions): Float32Array;
    /** Which heads carry the difference between two texts of the same length. */
    patching(clean: ModelInput, corrupted: ModelInput, options: ContrastOptions): Patching;
    /** `patching`, a head at a time, so that the caller can show progress, wait or give up. */
    patchingSteps(clean: ModelInput, corrupted: ModelInput, options: ContrastOptions): PatchingSteps;
    /** For each mask token in the text, the likeliest tokens, best first. */
    fillMask(text: ModelInput, options?: OffOptions & {
        count?: number;
        pair?: string;
    }): NextToken[][];
    /** [texts, width]: one vector a text, by default as sentence-transformers would make it. */
    embed(texts: string | readonly string[], options?: EmbedOptions): Tensor;
    /** What switching heads off does to the next-token loss on `texts`: about 4 passes a head. */
    pruning(texts: readonly ModelInput[], options?: {
        seed?: number;
    }): Pruning;
    /** `pruning`, a pass at a time, so that the caller can show progress, wait or give up. */
    pruningSteps(texts: readonly ModelInput[], options?: {
        seed?: number;
    }): PruningSteps;
    dispose(): void;
    [Symbol.dispose](): void;
}
