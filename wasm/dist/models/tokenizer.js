import { isRecord } from '../safetensors/header.js';
import { messageOf } from './files/folder.js';
import { byteLevelBytes, labelTokens, sentencePieceBytes, textBytes } from './labels.js';
const optionalParts = {
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: null,
    post_processor: null,
    decoder: null,
};
function spelling({ normalizer, pre_tokenizer, decoder }) {
    const steps = JSON.stringify([normalizer, pre_tokenizer, decoder]);
    if (steps.includes('"ByteLevel"'))
        return byteLevelBytes;
    return steps.includes('▁') ? sentencePieceBytes : textBytes;
}
const astralIdeographs = /[\u{20000}-\u{2a6df}\u{2a700}-\u{2b81f}\u{2b920}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/gu;
/**
 * The library's BERT normalizer differs from the Rust original in two ways, which this undoes: it
 * lowers a final Σ to ς, and doesn't set ideographs beyond U+FFFF apart.
 */
function alignBertNormalizer(library, settings) {
    const normalize = library.normalizer;
    if (!normalize || !isRecord(settings) || settings.type !== 'BertNormalizer')
        return;
    library.normalizer = (text) => {
        const spaced = settings.handle_chinese_chars ? text.replace(astralIdeographs, ' $& ') : text;
        return normalize(settings.lowercase ? spaced.replaceAll('Σ', 'σ') : spaced);
    };
}
/** The library's Digits step knows only 0 to 9. The Rust original takes every numeral. */
function alignDigits(step) {
    step?.tokenizers?.forEach(alignDigits);
    if (step?.config?.type !== 'Digits')
        return;
    step.pattern = step.config.individual_digits ? /\P{N}+|\p{N}/gu : /\P{N}+|\p{N}+/gu;
}
/** The library would skip a damaged merge, and split words differently without a word said. */
function checkMerges(model) {
    if (!isRecord(model) || !Array.isArray(model.merges) || !isRecord(model.vocab))
        return;
    for (const merge of model.merges) {
        for (const part of typeof merge === 'string' ? merge.split(' ') : merge) {
            if (Object.hasOwn(model.vocab, part))
                continue;
            throw new Error(`it merges ${JSON.stringify(part)}, which is not in its vocabulary`);
        }
    }
}
/** Text to token ids, and token ids to readable labels, from a tokenizer.json. */
export class TextTokenizer {
    #library;
    #added;
    #bytesOf;
    constructor({ Tokenizer }, json) {
        try {
            checkMerges(json.model);
            this.#library = new Tokenizer({ ...optionalParts, ...json }, {});
        }
        catch (cause) {
            throw new Error(`tokenizer.json is not a usable tokenizer (${messageOf(cause)})`, { cause });
        }
        alignBertNormalizer(this.#library, json.normalizer);
        alignDigits(this.#library.pre_tokenizer);
        this.#added = this.#library.get_added_tokens_decoder();
        this.#bytesOf = spelling(json);
    }
    encode(text) {
        const broken = text.search(/\p{Surrogate}/u);
        if (broken >= 0) {
            throw new Error(`text has half of a character (a lone surrogate) at index ${broken}`);
        }
        const { ids, tokens } = this.#library.encode(text);
        return ids.map((id, i) => {
            if (id !== undefined)
                return id;
            throw new Error(`tokenizer.json has no token for ${JSON.stringify(tokens[i])}`);
        });
    }
    labels(ids) {
        return labelTokens(ids.map((id) => {
            const token = this.#library.id_to_token(id);
            if (token === undefined)
                return textBytes(`<${id}>`); // embeddings are often padded
            return this.#added.has(id) ? textBytes(token) : this.#bytesOf(token);
        }));
    }
}
