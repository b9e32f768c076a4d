export const gpt2 = {
    name: 'gpt2',
    prefix: 'transformer.',
    configure(settings) {
        settings.only({ scale_attn_weights: true, scale_attn_by_inverse_layer_idx: false });
        const width = settings.count('n_embd');
        const heads = settings.count('n_head');
        return {
            vocabulary: settings.count('vocab_size'),
            context: settings.count('n_positions', 1024),
            width,
            layers: settings.count('n_layer'),
            heads,
            kvHeads: heads,
            headDim: settings.quotient('n_embd', 'n_head'),
            hidden: settings.count('n_inner', 4 * width),
            norm: 'layer',
            normEpsilon: settings.positive('layer_norm_epsilon', 1e-5),
            postNorm: false,
            positions: 'learned',
            ropeTheta: 10000,
            segmentEmbedding: false,
            activation: settings.activation('activation_function', 'gelu_new'),
            gated: false,
            attentionBias: true,
            mlpBias: true,
            causal: true,
            ...settings.readout(true),
        };
    },
    modules: { tokens: 'wte', positions: 'wpe', final_norm: 'ln_f', readout: 'lm_head' },
    layers: 'h',
    layerModules: {
        attention_norm: 'ln_1',
        query: 'attn.c_attn',
        key: 'attn.c_attn',
        value: 'attn.c_attn',
        output: 'attn.c_proj',
        mlp_norm: 'ln_2',
        up: 'mlp.c_fc',
        down: 'mlp.c_proj',
    },
    transposed: true,
};
