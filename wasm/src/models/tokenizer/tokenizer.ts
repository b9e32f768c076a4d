import type { Json } from '../files/json.js';
import { AddedTokens } from './added-tokens.js';
import { originOf, type Offset } from './aligned.js';
import { textBytes } from './bytes.js';
import { readDecoder, type Decoder } from './decoders.js';
import { labelTokens, readSpelling } from './labels.js';
import type { TokenizerLibrary } from './library.js';
import { readNormalizer } from './normalizers.js';
import { Part } from './part.js';
import { readPostProcessor, special, type PostProcessor, type Token } from './post-processors.js';
import { readPreTokenizer, type PreTokenizer } from './pre-tokenizers.js';
import { findSpecialIds, type SpecialIds, type SpecialNames } from './special.js';
import { remembering } from './remembering.js';
import type { WordModel } from './vocabulary.js';
import { readWordModel } from './word-models.js';

export interface Encoding {
  tokenIds: number[];
  /** 0 for the first text. For the second of a pair it is 1, except in RoBERTa and its kin. */
  tokenTypes: number[];
  /** [start, end) in UTF-16 units of the token's own text. [0, 0] for those put around the text. */
  offsets: [number, number][];
}

/** Decodes a token at a time. Joined, all that it returns equals `decode` of the ids. */
export interface DecodingStream {
  /** The text that this token completes: '' in the middle of a character. */
  push(id: number): string;
  /** What was still held back, such as U+FFFD for a character that was never finished. */
  end(): string;
}

/** What tokenizer_config.json says that tokenizer.json has no place for. */
export interface TokenizerSettings {
  names?: SpecialNames;
  splitSpecialTokens?: boolean;
}

/**
 * Text to tokens and back, as a tokenizer.json describes and as the Rust `tokenizers` library does
 * it: find the added tokens, normalize the rest, split it into words, cut each word into tokens, and
 * put special tokens around them.
 */
export class TextTokenizer {
  /** One more than the largest id. */
  readonly size: number;
  /** The same without the added tokens, for which a model may have no embeddings. */
  readonly baseSize: number;
  readonly special: SpecialIds;
  readonly #added: AddedTokens;
  readonly #splitWords: PreTokenizer;
  readonly #model: WordModel;
  readonly #postProcess: PostProcessor;
  readonly #decoder: Decoder;
  readonly #bytesOf: (token: string, added: boolean) => number[];

  constructor(library: TokenizerLibrary, json: Json, settings: TokenizerSettings = {}) {
    const file = new Part('', json);
    this.#model = readWordModel(file);
    const { vocabulary } = this.#model;
    this.#added = new AddedTokens(
      file.has('added_tokens') ? file.parts('added_tokens') : [],
      vocabulary,
      readNormalizer(file, library),
      settings.splitSpecialTokens ?? false,
    );
    this.#splitWords = readPreTokenizer(file, library);
    this.#postProcess = readPostProcessor(file);
    this.#decoder = readDecoder(file, library);
    this.#bytesOf = readSpelling(file, vocabulary);

    const addedIds = [...this.#added.byId.keys()];
    this.baseSize = vocabulary.tokens.length;
    this.size = addedIds.reduce((size, id) => Math.max(size, id + 1), this.baseSize);
    this.special = findSpecialIds(settings.names ?? {}, this.#separator(), (token) =>
      this.#added.ids.get(token),
    );
  }

  encode(text: string, { pair }: { pair?: string } = {}): Encoding {
    const texts = [this.#tokens('text', text, 0)];
    if (pair !== undefined) texts.push(this.#tokens('pair', pair, 1));
    const tokens = this.#postProcess(texts).flat();
    return {
      tokenIds: tokens.map(({ id }) => id),
      tokenTypes: tokens.map(({ type }) => type),
      offsets: tokens.map(({ offset }) => [...offset]),
    };
  }

  /** Special tokens are kept. Ids with no token, as in padded embeddings, are skipped. */
  decode(ids: readonly number[]): string {
    return this.#decoder.text(ids.flatMap((id) => this.token(id) ?? []));
  }

  decodingStream(): DecodingStream {
    const tokens: string[] = [];
    let sent = 0;
    function unsent(text: string): string {
      const piece = text.slice(sent);
      sent += piece.length;
      return piece;
    }
    return {
      push: (id) => {
        const token = this.token(id);
        if (token !== undefined) tokens.push(token);
        return unsent(this.#decoder.settledText(tokens));
      },
      end: () => unsent(this.#decoder.text(tokens)),
    };
  }

  /** A readable label for each of a run of tokens. */
  labels(ids: readonly number[]): string[] {
    return labelTokens(
      ids.map((id) => {
        const token = this.token(id);
        if (token === undefined) return textBytes(`<${id}>`); // embeddings are often padded
        return this.#bytesOf(token, this.#added.byId.has(id));
      }),
    );
  }

  /** A token as the vocabulary spells it, such as 'Ġcat'. */
  token(id: number): string | undefined {
    return this.#added.byId.get(id)?.spelling ?? this.#model.vocabulary.tokens[id];
  }

  #tokens(name: string, text: string, type: number): Token[] {
    const broken = text.search(/\p{Surrogate}/u);
    if (broken >= 0) {
      throw new Error(`${name} has half of a character (a lone surrogate) at index ${broken}`);
    }
    const cut = remembering(this.#model.cut);
    const tokens: Token[] = [];
    const add = (id: number, spelling: string, offset: Offset) =>
      tokens.push({ id, text: spelling, type, offset, source: text });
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
  #separator(): number | undefined {
    const standIn = special(-1, 0);
    const ids = this.#postProcess([[standIn], [standIn]]).flatMap((run) => run.map(({ id }) => id));
    const after = ids[ids.indexOf(standIn.id) + 1];
    return after !== standIn.id && after === ids.at(-1) ? after : undefined;
  }
}
