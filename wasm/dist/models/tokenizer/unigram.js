import { refuse } from '../../input/checks.js';
import { noTokenFor, Vocabulary } from './vocabulary.js';
/** SentencePiece scores an unknown character this far below its rarest token. */
const unknownPenalty = 10;
/** Each token has a score, and a word is cut in the way that scores most. */
export function readUnigram(model) {
    const vocabulary = new Vocabulary();
    let longest = 0;
    const scores = model.list('vocab').map((entry, id) => {
        const [token, score] = Array.isArray(entry) ? entry : [];
        if (typeof token !== 'string' || typeof score !== 'number') {
            refuse(`model.vocab[${id}]`, entry, 'a token and its score');
        }
        vocabulary.add(token, id);
        longest = Math.max(longest, token.length);
        return score;
    });
    const unknownScore = scores.reduce((a, b) => Math.min(a, b), Infinity) - unknownPenalty;
    const unknown = model.has('unk_id') ? model.number('unk_id') : undefined;
    if (unknown !== undefined && unknown >= scores.length) {
        refuse('model.unk_id', unknown, 'an id in the vocabulary');
    }
    const byteFallback = model.flag('byte_fallback', false);
    function bestEndings(word) {
        const best = new Array(word.length + 1);
        let start = 0;
        for (const { length } of word) {
            const before = best[start]?.score ?? 0;
            for (let size = length; size <= Math.max(longest, length); size++) {
                if (start + size > word.length)
                    break;
                const id = vocabulary.ids.get(word.slice(start, start + size));
                if (id === undefined && size > length)
                    continue;
                const score = before + (id === undefined ? unknownScore : (scores[id] ?? 0));
                const rival = best[start + size];
                if (!rival || score > rival.score)
                    best[start + size] = { id: id ?? unknown, start, score };
            }
            start += length;
        }
        return best;
    }
    function cut(word) {
        const best = bestEndings(word);
        const pieces = [];
        for (let end = word.length, last = best[end]; last; last = best[end]) {
            let { start } = last;
            // A run of unknown characters is one token, or else its bytes.
            for (let next = best[start]; last.id === unknown && next && next.id === unknown;) {
                start = next.start;
                next = best[start];
            }
            const text = word.slice(start, end);
            const known = vocabulary.ids.get(text);
            const bytes = known === undefined && byteFallback ? vocabulary.byteIds(text) : undefined;
            const ids = bytes ?? [known ?? unknown ?? noTokenFor(text)];
            for (const id of ids.reverse())
                pieces.push({ id, start, end });
            end = start;
        }
        return pieces.reverse();
    }
    return { vocabulary, cut };
}
