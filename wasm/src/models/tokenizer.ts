import { Tokenizer } from '@huggingface/tokenizers';
import { messageOf } from './files/folder.js';
import type { Json } from './files/json.js';
import { byteLevelBytes, labelTokens, sentencePieceBytes, textBytes } from './labels.js';

/** The part of the library that we use. Its own types don't resolve under `nodenext`. */
interface Library {
  encode(text: string): { ids: (number | undefined)[]; tokens: string[] };
  id_to_token(id: number): string | undefined;
  get_added_tokens_decoder(): Map<number, unknown>;
}
const LibraryTokenizer = Tokenizer as new (tokenizer: Json, config: Json) => Library;

const optionalParts = {
  added_tokens: [],
  normalizer: null,
  pre_tokenizer: null,
  post_processor: null,
  decoder: null,
};

function spelling({ normalizer, pre_tokenizer, decoder }: Json): (token: string) => number[] {
  const steps = JSON.stringify([normalizer, pre_tokenizer, decoder]);
  if (steps.includes('"ByteLevel"')) return byteLevelBytes;
  return steps.includes('▁') ? sentencePieceBytes : textBytes;
}

/** Text to token ids, and token ids to readable labels, from a tokenizer.json. */
export class TextTokenizer {
  readonly #library: Library;
  readonly #added: Map<number, unknown>;
  readonly #bytesOf: (token: string) => number[];

  constructor(json: Json) {
    try {
      this.#library = new LibraryTokenizer({ ...optionalParts, ...json }, {});
    } catch (cause) {
      throw new Error(`tokenizer.json is not a usable tokenizer (${messageOf(cause)})`, { cause });
    }
    this.#added = this.#library.get_added_tokens_decoder();
    this.#bytesOf = spelling(json);
  }

  encode(text: string): number[] {
    const broken = text.search(/\p{Surrogate}/u);
    if (broken >= 0) {
      throw new Error(`text has half of a character (a lone surrogate) at index ${broken}`);
    }
    const { ids, tokens } = this.#library.encode(text);
    return ids.map((id, i) => {
      if (id !== undefined) return id;
      throw new Error(`tokenizer.json has no token for ${JSON.stringify(tokens[i])}`);
    });
  }

  labels(ids: number[]): string[] {
    return labelTokens(
      ids.map((id) => {
        const token = this.#library.id_to_token(id);
        if (token === undefined) return textBytes(`<${id}>`); // embeddings are often padded
        return this.#added.has(id) ? textBytes(token) : this.#bytesOf(token);
      }),
    );
  }
}
