/** By the id that `Term` links to: the term, its meaning, and the chapter that shows it. */
export const glossary: Record<string, readonly [string, string, string]> = {
  weight: [
    'Attention weight',
    'The share of a head’s average that comes from one token. A token’s weights are never negative and add up to 1.',
    'token',
  ],
  cache: [
    'Cache',
    'The keys and values of earlier tokens, kept so that they needn’t be computed again for each new token.',
    'sharing',
  ],
  'causal-mask': [
    'Causal mask',
    'The rule that a token sees only itself and the tokens before it.',
    'token',
  ],
  entropy: [
    'Entropy',
    'How spread out a token’s weights are: 0 bits if one token gets them all, 3 bits if eight share equally.',
    'labour',
  ],
  'even-attention': [
    'Even attention',
    'Equal weight on every visible token, also called uniform attention. It is what a head with no preference would do.',
    'labour',
  ],
  flop: ['FLOP', 'One addition or multiplication. A multiply-add counts as two.', 'budget'],
  'grouped-query': [
    'Grouped-query attention',
    'Attention in which each group of query heads shares one key/value head.',
    'sharing',
  ],
  head: [
    'Head',
    'One slice of the queries, keys and values, with its own scores, weights and average. H is the number of heads.',
    'compare',
  ],
  'head-dimension': [
    'Head dimension',
    'How many numbers are in one head’s query, key or value. Usually d/H, though it need not be.',
    'budget',
  ],
  'held-out': [
    'Held-out',
    'Never used in training, and so a fair test of what a model has learned.',
    'compare',
  ],
  importance: ['Importance', 'The rise in loss when one head alone is switched off.', 'pruning'],
  'induction-head': [
    'Induction head',
    'A head that finds an earlier copy of the present token and looks at what followed it, which helps to continue a repeat.',
    'labour',
  ],
  key: [
    'Key',
    'The numbers by which a token can be found. Queries are compared with them.',
    'token',
  ],
  loss: [
    'Loss',
    'The mean of −ln p, where p is the probability given to the right answer, in units called nats. Lower is better. Perplexity is e to the power of the loss.',
    'resolution',
  ],
  'multi-query': [
    'Multi-query attention',
    'Attention in which all query heads share a single key/value head.',
    'sharing',
  ],
  parameter: [
    'Parameter',
    'A number that training adjusts. An attention layer’s are in four matrices: for queries, keys, values and output.',
    'budget',
  ],
  query: ['Query', 'The numbers that say what a token is looking for.', 'token'],
  rank: [
    'Rank',
    'The fewest rows from which all of a matrix’s rows can be made, by scaling and adding.',
    'resolution',
  ],
  score: [
    'Score',
    'The dot product of a query and a key, divided by the square root of the head dimension.',
    'token',
  ],
  seed: [
    'Seed',
    'The number that fixes a run’s random choices: its starting parameters and its training sentences.',
    'labour',
  ],
  'singular-value': [
    'Singular value',
    'The strength of one of the independent patterns that add up to a matrix. The number that aren’t zero is its rank.',
    'resolution',
  ],
  softmax: [
    'Softmax',
    'Turns scores into weights, by exponentiating each and dividing by the total.',
    'token',
  ],
  token: [
    'Token',
    'A word, a piece of a word or a punctuation mark. T is the number of tokens in a text.',
    'token',
  ],
  value: ['Value', 'The numbers that a token hands to those that attend to it.', 'token'],
  width: ['Width', 'How many numbers stand for each token between layers, written d.', 'budget'],
};
