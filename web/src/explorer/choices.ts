export const longestText = 4000;

/** Weights grow with the square of this: GPT-2's take 150 MB at 512 tokens. */
export const mostTokens = 512;

export const samples = {
  Story: 'The old woman looked at the little girl for a long time, and then she shook her',
  Names: 'When Mary and John went to the market, John gave an apple to',
  Repeats: 'green door salt river cold horse bell green door salt river cold horse',
};

export const storyModels = new Map([
  ['stories-1h', 'Story model, 1 head a layer'],
  ['stories-4h', 'Story model, 4 heads a layer'],
  ['stories-16h', 'Story model, 16 heads a layer'],
]);

export const hubModels = new Map([
  ['distilbert/distilgpt2', 'DistilGPT2'],
  ['openai-community/gpt2', 'GPT-2 small'],
  ['HuggingFaceTB/SmolLM2-135M-Instruct', 'SmolLM2 135M'],
  ['sentence-transformers/all-MiniLM-L6-v2', 'MiniLM'],
  ['google-bert/bert-base-uncased', 'BERT base'],
]);

/** The learner has yet to name a hub model, or to pick files. */
export const otherModel = 'other';
export const ownFiles = 'files';

export function isModelName(name: string): boolean {
  return name.length <= 300 && /^(\w[\w.-]*(\/\w[\w.-]*)?|https?:\/\/[!-~]+)$/.test(name);
}

export const orders = [
  'layer',
  'previous',
  'first',
  'self',
  'duplicate',
  'induction',
  'distance',
  'focus',
] as const;
export type Order = (typeof orders)[number];
