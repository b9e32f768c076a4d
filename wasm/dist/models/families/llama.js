/** transformers 4 has `rope_theta` beside `rope_scaling`; 5 has it inside `rope_parameters`. */
function ropeTheta(settings) {
    let theta = settings.positive('rope_theta', 10000);
    for (const rope of [settings.section('rope_scaling'), settings.section('rope_parameters')]) {
        rope.only({ rope_type: 'default', type: 'default', factor: 1, partial_rotary_factor: 1 });
        theta = rope.positive('rope_theta', theta);
    }
    return theta;
}
export const llama = {
    name: 'llama',
    prefix: 'model.',
    configure(settings) {
        settings.only({ partial_rotary_factor: 1, rope_interleaved: false });
        const heads = settings.count('num_attention_heads');
        return {
            vocabulary: settings.count('vocab_size'),
            context: settings.count('max_position_embeddings', 2048),
            width: settings.count('hidden_size'),
            layers: settings.count('num_hidden_layers'),
            heads,
            kvHeads: settings.count('num_key_value_heads', heads),
            headDim: settings.get('head_dim') === undefined
                ? settings.quotient('hidden_size', 'num_attention_heads')
                : settings.count('head_dim'),
            hidden: settings.count('intermediate_size'),
            norm: 'rms',
            normEpsilon: settings.positive('rms_norm_eps', 1e-6),
            postNorm: false,
            positions: 'rope',
            ropeTheta: ropeTheta(settings),
            segmentEmbedding: false,
            activation: settings.activation('hidden_act', 'silu'),
            gated: true,
            attentionBias: settings.flag('attention_bias', false),
            mlpBias: settings.flag('mlp_bias', false),
            causal: true,
            ...settings.readout(false),
        };
    },
    modules: { tokens: 'embed_tokens', final_norm: 'norm', readout: 'lm_head' },
    layers: 'layers',
    layerModules: {
        attention_norm: 'input_layernorm',
        query: 'self_attn.q_proj',
        key: 'self_attn.k_proj',
        value: 'self_attn.v_proj',
        output: 'self_attn.o_proj',
        mlp_norm: 'post_attention_layernorm',
        gate: 'mlp.gate_proj',
        up: 'mlp.up_proj',
        down: 'mlp.down_proj',
    },
    transposed: false,
};
