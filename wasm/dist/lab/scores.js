// What a model does on its task's held-out examples.
import { heldOutSet } from './recipe.js';
const sum = (values) => values.reduce((total, value) => total + value, 0);
export function evaluate(core, model, syllabus, off) {
    const { batches } = heldOutSet(syllabus, model.config.causal);
    const total = sum(batches.map(({ asked }) => asked));
    const parts = batches.map(({ examples, asked }) => ({
        ...core.evaluate(model.handle, examples, off ?? []),
        share: asked / total,
    }));
    const mean = (pick) => 
    // Rounding could otherwise take a perfect score just past 1.
    sum(parts.map((part) => (pick(part) ?? NaN) * part.share)) / sum(parts.map((p) => p.share));
    return {
        loss: mean(({ loss }) => loss),
        accuracy: mean(({ accuracy }) => accuracy),
        questions: syllabus.questions.map(({ name }, index) => ({
            name,
            accuracy: mean(({ questions }) => questions[index]),
        })),
    };
}
/** [questions, count, length], and how many positions of each question have a source. */
function packSources(syllabus, { list, examples }) {
    const size = examples.tokens.length;
    const sources = new Int32Array(syllabus.questions.length * size).fill(-1);
    const asked = syllabus.questions.map(() => 0);
    list.forEach(({ tokens }, index) => {
        syllabus.sources?.(tokens).forEach((positions, question) => {
            sources.set(positions, question * size + (index * size) / list.length);
            asked[question] = (asked[question] ?? 0) + positions.filter((source) => source >= 0).length;
        });
    });
    return { sources, asked };
}
const packedSources = new WeakMap();
/** [head][question], for the first layer. A task that doesn't say where its answers lie has none. */
export function measureJobs(core, model, syllabus) {
    const { layers, heads, causal } = model.config;
    const even = layers * heads; // even attention comes after every head
    if (!syllabus.sources)
        return Array.from({ length: heads }, () => []);
    const parts = heldOutSet(syllabus, causal).batches.map((batch) => {
        const packed = packedSources.get(batch) ?? packSources(syllabus, batch);
        packedSources.set(batch, packed);
        const { sources, asked } = packed;
        const { tokens, count } = batch.examples;
        return { asked, sums: core.weightOnSources(model.handle, tokens, sources, count) };
    });
    const share = (question, head) => sum(parts.map(({ sums }) => sums[question * (even + 1) + head] ?? NaN)) /
        sum(parts.map(({ asked }) => asked[question] ?? NaN));
    return Array.from({ length: heads }, (_, head) => syllabus.questions.map(({ name }, question) => ({
        question: name,
        share: share(question, head),
        uniformShare: share(question, even),
    })));
}
