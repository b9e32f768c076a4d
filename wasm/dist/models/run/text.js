// From what a caller passes as a text to token ids.
import { describe, refuse, wholeNumber } from '../../input/checks.js';
import { readIds } from '../../input/tensor.js';
export function encode({ tokenizer }, text, pair) {
    if (typeof text !== 'string')
        refuse('text', text, pair === undefined ? 'a string' : 'a string to have a pair');
    if (pair !== undefined && typeof pair !== 'string')
        refuse('pair', pair, 'a string');
    const encoding = tokenizer.encode(text, { pair });
    // "A [SEP] B" is how people type a pair, so what follows the separator is the second sentence.
    const { tokenIds } = encoding;
    const end = tokenIds.indexOf(tokenizer.special.separator ?? -1);
    if (pair !== undefined || end < 0 || end === tokenIds.length - 1)
        return encoding;
    const secondType = tokenizer.encode('', { pair: '' }).tokenTypes.at(-1) ?? 0;
    return { ...encoding, tokenTypes: tokenIds.map((_, index) => (index > end ? secondType : 0)) };
}
/** Refuses an id that has no embedding. */
const checkId = ({ sizes }, name, id) => wholeNumber(name, id, 0, sizes.vocabulary - 1);
/** Token ids that are not for a pass, so that there may be any number of them. */
export const readTokenIds = (model, name, ids) => readIds(name, ids).map((id, i) => checkId(model, `${name}[${i}]`, id));
/** Refuses too few tokens, too many, and ids that have no embedding. */
export function checkIds(model, name, ids, least) {
    const { context } = model.sizes;
    if (ids.length < least) {
        const got = ids.length === 0 ? 'is empty' : `has ${ids.length} token`;
        throw new Error(`${name} ${got}, and needs at least ${least} token${least > 1 ? 's' : ''}`);
    }
    if (ids.length > context) {
        throw new Error(`${name} is too long: it has ${ids.length} tokens, and this model's context holds ${context}`);
    }
    return ids.map((id, i) => checkId(model, `${name}: the token id at position ${i}`, id));
}
/** A text or its ids, with the token types where the model has more than one. */
export function readText(model, name, input, { least = 1, pair } = {}) {
    if (typeof input === 'string' || pair !== undefined) {
        const { tokenIds, tokenTypes } = encode(model, input, pair);
        const hasTypes = (model.transformer.spec.embedding.tokenTypes ?? 0) > 1;
        return { tokens: checkIds(model, name, tokenIds, least), types: hasTypes ? tokenTypes : [] };
    }
    const isList = Array.isArray(input) || ArrayBuffer.isView(input) || 'data' in Object(input);
    if (!isList)
        refuse(name, input, 'a string or a list of token ids');
    return { tokens: checkIds(model, name, readIds(name, input), least) };
}
/** A token id, or a text that is one token. */
export function readToken(model, name, token) {
    if (typeof token !== 'string')
        return checkId(model, name, token);
    const { tokenIds, offsets } = model.tokenizer.encode(token);
    const own = tokenIds.filter((_, index) => offsets[index]?.[1] !== 0);
    if (own.length === 1)
        return checkId(model, name, own[0]);
    const pieces = model.tokenizer.labels(own).map(describe).join(', ');
    throw new Error(`${name} is ${describe(token)}, which is ${own.length} tokens${pieces && ` (${pieces})`}; it must be one token, or a token id`);
}
