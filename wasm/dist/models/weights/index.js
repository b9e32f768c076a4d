// From a checkpoint's weight files to a filled transformer.
import { listParameters, Transformer } from '../../transformer/transformer.js';
import { readHeader } from '../files/header.js';
import { withReadoutIf } from '../survey.js';
import { adapterFile, matchAdapter, readAdapter } from './adapter.js';
import { firstFew, TensorNames } from './names.js';
import { holds, place } from './placements.js';
import { requireRoom, sizerOf, storedType } from './precision.js';
import { streamSafetensors } from './stream.js';
import { WeightWriter } from './writer.js';
const tensorsOf = (file, header) => header.entries.map((entry) => ({ ...entry, file }));
const mixedShards = 'The shards may be from two revisions of the model; fetch them all again';
/** Every shard's tensors, which must be where the index says. */
async function listShards({ folder, survey }) {
    const { shards, weightMap = {} } = survey;
    const lists = await Promise.all(shards.map(async (file) => tensorsOf(file, await readHeader(folder, file))));
    const tensors = lists.flat();
    const found = new Set(tensors.map(({ file, name }) => `${name} in ${file}`));
    const promised = Object.entries(weightMap).map(([name, file]) => `${name} in ${file}`);
    const absent = promised.filter((entry) => !found.has(entry));
    if (absent.length === 0)
        return tensors;
    throw new Error(`The index lists tensors that aren't there: ${firstFew(absent)}. ${mixedShards}`);
}
function prepare(loading, tensors, adapter) {
    const { mh, survey } = loading;
    const { family, precision } = survey;
    const names = new TensorNames(family, tensors);
    const spec = withReadoutIf(survey, (parameter) => holds(family, names, parameter));
    const placements = place({ family, spec }, listParameters(mh, spec), names);
    const updates = adapter && survey.adapter
        ? matchAdapter(adapter, survey.adapter.scale, placements.byTensor)
        : new Map();
    loading.onPlaced();
    // The sum of a 16-bit weight and an adapter's change needs more than 16 bits.
    const exactType = adapter ? 'F32' : storedType(placements.byTensor);
    const weightType = precision === 'int8' ? 'int8' : exactType;
    requireRoom(sizerOf(mh, spec), weightType);
    const transformer = new Transformer(mh, { ...spec, weightType });
    return { transformer, tensors, writer: new WeightWriter(transformer, placements, updates) };
}
export async function readWeights(loading) {
    const { folder, survey, watch } = loading;
    const adapter = survey.adapter &&
        (await folder.read(adapterFile, (chunks) => readAdapter(watch(adapterFile, chunks))));
    // A single file's header comes with its data, which saves a request.
    let ready = survey.weightMap && prepare(loading, await listShards(loading), adapter);
    try {
        for (const file of survey.shards) {
            await folder.read(file, (chunks) => streamSafetensors(file, watch(file, chunks), async (header, take) => {
                const arrived = tensorsOf(file, header);
                ready ??= prepare(loading, arrived, adapter);
                const expected = ready.tensors.filter((tensor) => tensor.file === file);
                if (JSON.stringify(expected) !== JSON.stringify(arrived)) {
                    throw new Error(`${file} changed while the model was loading. ${mixedShards}`);
                }
                for (const tensor of expected)
                    await ready.writer.write(tensor, take);
            }));
        }
        if (!ready)
            throw new Error(`${folder.label} has no weights`);
        return ready.transformer;
    }
    catch (error) {
        ready?.transformer.dispose();
        throw error;
    }
}
