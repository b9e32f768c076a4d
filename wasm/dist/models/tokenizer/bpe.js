import { describe, refuse } from '../../input/checks.js';
import { textBytes } from './bytes.js';
import { Heap } from './heap.js';
import { noTokenFor, readVocabulary } from './vocabulary.js';
function readMerges(model, { ids, tokens }, prefix) {
    const ranks = new Map();
    const key = (left, right) => left * tokens.length + right;
    function idOf(token, verb) {
        const id = ids.get(token);
        if (id !== undefined)
            return id;
        throw new Error(`it ${verb} ${describe(token)}, which is not in its vocabulary`);
    }
    const merges = model.list('merges').filter((merge) => !String(merge).startsWith('#version'));
    const results = merges.map((merge, rank) => {
        const pair = typeof merge === 'string' ? merge.split(' ') : merge;
        const [left, right] = Array.isArray(pair) && pair.length === 2 ? pair : [];
        if (typeof left !== 'string' || typeof right !== 'string') {
            refuse(`merge ${rank + 1}`, merge, 'a pair of tokens');
        }
        ranks.set(key(idOf(left, 'merges'), idOf(right, 'merges')), rank);
        return idOf(left + right.slice(prefix.length), 'merges two tokens into');
    });
    return { rank: (left, right) => ranks.get(key(left, right)), results };
}
/** Merges neighbours until none can be. The heap keeps this quick when a whole text is one word. */
function mergeAll(links, merges) {
    const positions = new Map(links.map((link, position) => [link, position]));
    const rankOf = ({ id, next }) => next && merges.rank(id, next.id);
    const queue = new Heap();
    function offer(link) {
        const rank = link && rankOf(link);
        if (link && rank !== undefined)
            queue.push(rank * links.length + (positions.get(link) ?? 0));
    }
    links.forEach((link, i) => Object.assign(link, { previous: links[i - 1], next: links[i + 1] }));
    links.forEach(offer);
    for (let entry = queue.pop(); entry !== undefined; entry = queue.pop()) {
        const rank = Math.floor(entry / links.length);
        const left = links[entry % links.length];
        const right = left?.next;
        if (!right || rankOf(left) !== rank)
            continue; // one of the two has been merged since
        left.id = merges.results[rank] ?? 0;
        left.bytes += right.bytes;
        left.next = right.next;
        if (left.next)
            left.next.previous = left;
        Object.assign(right, { bytes: 0, next: undefined });
        offer(left.previous);
        offer(left);
    }
    return links.filter(({ bytes }) => bytes > 0);
}
function place(links, word) {
    const unitOfByte = [];
    let unit = 0;
    for (const character of word) {
        for (let left = byteCount(character); left > 0; left--)
            unitOfByte.push(unit);
        unit += character.length;
    }
    let byte = 0;
    return links.map(({ id, bytes }) => {
        const start = unitOfByte[byte] ?? 0;
        byte += bytes;
        return { id, start, end: (unitOfByte[byte - 1] ?? 0) + 1 };
    });
}
function byteCount(character) {
    return character < '\x80' ? 1 : textBytes(character).length;
}
/** Byte-pair encoding: a word starts as its characters, and listed pairs of tokens are merged. */
export function readBpe(model) {
    const vocabulary = readVocabulary(model);
    const prefix = model.text('continuing_subword_prefix', '');
    const suffix = model.text('end_of_word_suffix', '');
    const merges = readMerges(model, vocabulary, prefix);
    const hasUnknown = model.has('unk_token');
    const unknown = hasUnknown ? vocabulary.ids.get(model.text('unk_token')) : undefined;
    const fuseUnknown = model.flag('fuse_unk', false);
    const byteFallback = model.flag('byte_fallback', false);
    const wholeWordsFirst = model.flag('ignore_merges', false);
    if (model.json.dropout)
        model.unsupported('dropout', ': it makes the tokens random');
    if (byteFallback && (prefix || suffix)) {
        model.unsupported('byte_fallback', ' together with a subword prefix or suffix');
    }
    /** As in the Rust library, a character with no token of any kind is left out. */
    function firstLinks(word) {
        const links = [];
        let waiting = []; // an unknown token, which the next character may join
        let end = 0;
        for (const character of word) {
            const spelled = (end > 0 ? prefix : '') + character;
            end += character.length;
            const id = vocabulary.ids.get(end === word.length ? spelled + suffix : spelled);
            const byteIds = id === undefined && byteFallback && vocabulary.byteIds(character);
            const bytes = byteCount(character);
            if (byteIds) {
                links.push(...byteIds.map((id) => ({ id, bytes: 1 })));
            }
            else if (id !== undefined) {
                links.push(...waiting.splice(0), { id, bytes });
            }
            else if (fuseUnknown && waiting[0]) {
                waiting[0].bytes += bytes;
            }
            else if (hasUnknown) {
                links.push(...waiting);
                waiting = [{ id: unknown ?? noTokenFor(character), bytes }];
            }
        }
        return [...links, ...waiting];
    }
    function cut(word) {
        const id = wholeWordsFirst ? vocabulary.ids.get(word) : undefined;
        if (id !== undefined)
            return [{ id, start: 0, end: word.length }];
        return place(mergeAll(firstLinks(word), merges), word);
    }
    return { vocabulary, cut };
}
