<script lang="ts">
  import Term from '../../components/Term.svelte';
  import Rank from './Rank.svelte';
  import Sweep from './Sweep.svelte';
</script>

<div class="prose">
  <p>
    If heads are nearly free, why not have as many as possible? Because each gets thinner. A head’s
    scores are dot products of vectors with <var>d</var>/<var>H</var> numbers, so its table of
    scores has a <Term id="rank">rank</Term> of at most <var>d</var>/<var>H</var>, however long the
    text. Its <Term id="singular-value">singular values</Term> show the limit as a cliff.
  </p>
</div>

<Rank />

<div class="prose">
  <p>
    The cliff belongs to the scores and not to the attention map. With a <Term id="causal-mask">
      causal mask
    </Term>, the weights form a triangle with no zero on its diagonal, which has full rank, if
    sometimes barely. Still, a thin head has less to work with: when its dimension is below the
    number of tokens, some patterns are out of its reach (Bhojanapalli et al. 2020).
  </p>
  <p>
    So doubling the heads makes a different model, not a larger one. Too few must share their
    averages, and too many each see coarsely. Where the <Term id="held-out">held-out</Term>
    <Term id="loss">loss</Term> is lowest depends on the task, the width and the training, and no head
    count is best in general.
  </p>
</div>

<Sweep />
