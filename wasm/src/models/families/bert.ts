import type { Family } from './family.js';

export const bert: Family = {
  name: 'bert',
  prefix: 'bert.',
  configure(settings) {
    settings.only({ position_embedding_type: 'absolute', is_decoder: false });
    const heads = settings.count('num_attention_heads');
    return {
      vocabulary: settings.count('vocab_size'),
      context: settings.count('max_position_embeddings', 512),
      width: settings.count('hidden_size'),
      layers: settings.count('num_hidden_layers'),
      heads,
      kvHeads: heads,
      headDim: settings.quotient('hidden_size', 'num_attention_heads'),
      hidden: settings.count('intermediate_size'),
      norm: 'layer',
      normEpsilon: settings.positive('layer_norm_eps', 1e-12),
      postNorm: true,
      positions: 'learned',
      ropeTheta: 10000,
      segmentEmbedding: true,
      activation: settings.activation('hidden_act', 'gelu'),
      gated: false,
      attentionBias: true,
      mlpBias: true,
      causal: false,
      outputs: 0,
      tiedOutput: false,
      outputBias: false,
    };
  },
  modules: {
    tokens: 'embeddings.word_embeddings',
    positions: 'embeddings.position_embeddings',
    segment: 'embeddings.token_type_embeddings',
    embedding_norm: 'embeddings.LayerNorm',
  },
  layers: 'encoder.layer',
  layerModules: {
    query: 'attention.self.query',
    key: 'attention.self.key',
    value: 'attention.self.value',
    output: 'attention.output.dense',
    attention_norm: 'attention.output.LayerNorm',
    up: 'intermediate.dense',
    down: 'output.dense',
    mlp_norm: 'output.LayerNorm',
  },
  transposed: false,
};
