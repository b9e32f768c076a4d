import { AddedTokens } from './added-tokens.js';
import { originOf } from './aligned.js';
import { textBytes } from './bytes.js';
import { readDecoder } from './decoders.js';
import { labelTokens, readSpelling } from './labels.js';
import { readNormalizer } from './normalizers.js';
import { Part } from './part.js';
import { readPostProcessor, special } from './post-processors.js';
import { readPreTokenizer } from './pre-tokenizers.js';
import { findSpecialIds } from './special.js';
import { remembering } from './remembering.js';
import { readWordModel } from './word-models.js';
/**
 * Text to tokens and back, as a tokenizer.json describes and as the Rust `tokenizers` library does
 * it: find the added tokens, normalize the rest, split it into words, cut each word into tokens, and
 * put special tokens around them.
 */
export class TextTokenizer {
    /** One more than the largest id. */
    size;
    /** The same without the added tokens, for which a model may have no embeddings. */
    baseSize;
    special;
    #added;
    #splitWords;
    #model;
    #postProcess;
    #decoder;
    #bytesOf;
    constructor(library, json, settings = {}) {
        const file = new Part('', json);
        this.#model = readWordModel(file);
        const { vocabulary } = this.#model;
        this.#added = new AddedTokens(file.has('added_tokens') ? file.parts('added_tokens') : [], vocabulary, readNormalizer(file, library), settings.splitSpecialTokens ?? false);
        this.#splitWords = readPreTokenizer(file, library);
        this.#postProcess = readPostProcessor(file);
        this.#decoder = readDecoder(file, library);
        this.#bytesOf = readSpelling(file, vocabulary);
        const addedIds = [...this.#added.byId.keys()];
        this.baseSize = vocabulary.tokens.length;
        this.size = addedIds.reduce((size, id) => Math.max(size, id + 1), this.baseSize);
        this.special = findSpecialIds(settings.names ?? {}, this.#separator(), (token) => this.#added.ids.get(token));
    }
    encode(text, { pair } = {}) {
        const texts = [this.#tokens('text', text, 0)];
        if (pair !== undefined)
            texts.push(this.#tokens('pair', pair, 1));
        const tokens = this.#postProcess(texts).flat();
        return {
            tokenIds: tokens.map(({ id }) => id),
            tokenTypes: tokens.map(({ type }) => type),
            offsets: tokens.map(({ offset }) => [...offset]),
        };
    }
    /** Special tokens are kept. Ids with no token, as in padded embeddings, are skipped. */
    decode(ids) {
        return this.#decoder.text(ids.flatMap((id) => this.token(id) ?? []));
    }
    decodingStream() {
        const tokens = [];
        let sent = 0;
        function unsent(text) {
            const piece = text.slice(sent);
            sent += piece.length;
            return piece;
        }
        return {
            push: (id) => {
                const token = this.token(id);
                if (token !== undefined)
                    tokens.push(token);
                return unsent(this.#decoder.settledText(tokens));
            },
            end: () => unsent(this.#decoder.text(tokens)),
        };
    }
    /** A readable label for each of a run of tokens. */
    labels(ids) {
        return labelTokens(ids.map((id) => {
            const token = this.token(id);
            if (token === undefined)
                return textBytes(`<${id}>`); // embeddings are often padded
            return this.#bytesOf(token, this.#added.byId.has(id));
        }));
    }
    /** A token as the vocabulary spells it, such as 'Ġcat'. */
    token(id) {
        return this.#added.byId.get(id)?.spelling ?? this.#model.vocabulary.tokens[id];
    }
    #tokens(name, text, type) {
        const broken = text.search(/\p{Surrogate}/u);
        if (broken >= 0) {
            throw new Error(`${name} has half of a character (a lone surrogate) at index ${broken}`);
        }
        const cut = remembering(this.#model.cut);
        const tokens = [];
        const add = (id, spelling, offset) => tokens.push({ id, text: spelling, type, offset, source: text });
        for (const segment of this.#added.segments(text)) {
            if (segment.id !== undefined) {
                add(segment.id, segment.text, originOf(segment));
                continue;
            }
            for (const word of this.#splitWords(segment)) {
                for (const { id, start, end } of cut(word.text)) {
                    add(id, this.#model.vocabulary.tokens[id] ?? '', originOf(word, start, end));
                }
            }
        }
        return tokens;
    }
    /** The token that follows both texts of a pair, if there is one. */
    #separator() {
        const standIn = special(-1, 0);
        const ids = this.#postProcess([[standIn], [standIn]]).flatMap((run) => run.map(({ id }) => id));
        const after = ids[ids.indexOf(standIn.id) + 1];
        return after !== standIn.id && after === ids.at(-1) ? after : undefined;
    }
}
