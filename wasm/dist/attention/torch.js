import { checkOptions, count } from '../input/checks.js';
import { Layer } from './layer.js';
import { completed } from '../engine/runtime.js';
import { readTensor } from '../input/tensor.js';
const separateNames = ['q_proj_weight', 'k_proj_weight', 'v_proj_weight'];
const sharedNames = ['in_proj_bias', 'out_proj.weight', 'out_proj.bias'];
/** Cuts the stacked query, key and value parts, each of `shape`, out of one tensor. */
function thirds(name, input, shape) {
    const { data, shape: given } = readTensor(name, input);
    const needed = [3 * shape[0], ...shape.slice(1)].join(', ');
    if (given.join(', ') !== needed) {
        throw new Error(`${name} has the shape [${given.join(', ')}]; it needs [${needed}]`);
    }
    const size = data.length / 3;
    return [0, 1, 2].map((part) => ({ data: data.subarray(part * size, (part + 1) * size), shape }));
}
/** @internal */
export function layerFromTorch(core, stateDict, options) {
    const heads = count('heads', checkOptions('options', options, ['heads']).heads);
    const has = (name) => name in Object(stateDict);
    if (has('bias_k')) {
        throw new Error("stateDict has bias_k: a layer made with add_bias_kv isn't supported");
    }
    // With a kdim or vdim of its own, a module keeps the three matrices apart.
    const separate = separateNames.find(has);
    if (separate && has('in_proj_weight')) {
        throw new Error(`stateDict has both in_proj_weight and ${separate}; a module has the second only when kdim or vdim is set, and then not the first`);
    }
    const labels = separate ? separateNames : Array(3).fill('in_proj_weight');
    const tensors = checkOptions('stateDict', stateDict, [...new Set(labels), ...sharedNames]);
    const output = readTensor('out_proj.weight', tensors['out_proj.weight']);
    const width = output.shape[0] ?? 0;
    const matrices = separate
        ? labels.map((name) => readTensor(name, tensors[name]))
        : thirds('in_proj_weight', tensors.in_proj_weight, [width, width]);
    const biases = tensors.in_proj_bias && thirds('in_proj_bias', tensors.in_proj_bias, [width]);
    const outputBias = tensors['out_proj.bias'];
    const projections = {
        bias: Boolean(biases),
        outputBias: Boolean(outputBias),
        keyWidth: matrices[1]?.shape[1],
        valueWidth: matrices[2]?.shape[1],
    };
    return completed(new Layer(core, { width, heads }, projections), (layer) => {
        ['query', 'key', 'value'].forEach((name, part) => {
            layer.set(`${name}.weight`, labels[part] ?? name, matrices[part]);
            if (biases)
                layer.set(`${name}.bias`, 'in_proj_bias', biases[part]);
        });
        layer.set('output.weight', 'out_proj.weight', output);
        if (outputBias)
            layer.set('output.bias', 'out_proj.bias', outputBias);
    });
}
