export { load, type LoadOptions } from './load.js';
export { readSafetensors, writeSafetensors } from './safetensors/index.js';

export type {
  Cost,
  CostCounts,
  CostOptions,
  HeadReadings,
  ReadingOptions,
  UniformReadingOptions,
} from './analysis.js';
export type {
  AttentionOptions,
  AttentionResult,
  MaskOptions,
  ScoreStageOptions,
  ScoreStages,
} from './attention.js';
export type { KeyValueCache } from './cache.js';
export type { HeadShape, HeadShapeOptions } from './head-shape.js';
export type { ForwardOptions, Layer, LayerOptions, LayerWeights } from './layer.js';
export type { Manyheads, Variant } from './manyheads.js';
export type { HeadId, Pruning, PruningCurve, PruningSteps } from './pruning.js';
export type { KeepInput, Tensor, TensorInput } from './tensor.js';
