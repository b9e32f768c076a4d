import type { Manyheads } from '../index.js';
import { type ModelSource, type SourceOptions } from './files/source.js';
import { Model, type ModelConfig } from './model.js';
import { type Progress } from './progress.js';
export interface LoadModelOptions extends SourceOptions {
    onProgress?: (progress: Progress) => void;
}
export interface ModelDescription {
    config: ModelConfig;
    /** The size of the parameters as float32. */
    memoryBytes: number;
    /** What `loadModel` would have to download: 0 for local or cached files. */
    downloadBytes: number;
}
/** Sizes up a model from its config.json, and refuses it for the same reasons as `loadModel`. */
export declare function describeModel(mh: Manyheads, source: ModelSource, options?: SourceOptions): Promise<ModelDescription>;
/** Loads a GPT-2, BERT or Llama checkpoint from Hugging Face's files. */
export declare function loadModel(mh: Manyheads, source: ModelSource, options?: LoadModelOptions): Promise<Model>;
