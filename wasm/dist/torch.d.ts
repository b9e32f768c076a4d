import type { Core } from './core/bindings.js';
import { Layer } from './layer.js';
import { type TensorInput } from './tensor.js';
export declare function layerFromTorch(core: Core, stateDict: Readonly<Record<string, TensorInput>>, options: {
    heads: number;
}): Layer;
