<script lang="ts">
  import Term from '../../components/Term.svelte';
  import Cache from './Cache.svelte';
  import Convert from './Convert.svelte';
  import Wiring from './Wiring.svelte';
</script>

<div class="prose">
  <p>
    A model that writes one token at a time keeps every earlier token’s keys and values in a
    <Term id="cache">cache</Term>, and reads all of it for each new token. To shrink it,
    <Term id="grouped-query">grouped-query attention</Term> lets several heads share one set of keys and
    values, and <Term id="multi-query">multi-query attention</Term> lets them all. Every head keeps its
    own query, so it still makes its own pattern, and the scores take as much work as before.
  </p>
</div>

<Wiring />

<div class="prose">
  <p>
    A trained model can be converted by merging its key and value heads. That hurts, because each
    query was trained to fit keys that are now gone. A little more training lets them settle on the
    shared ones.
  </p>
</div>

<Convert />

<div class="prose">
  <p>
    On T5, Ainslie et al. (2023) found that the mean beats keeping the first, which beats a random
    start. With 8 groups, T5-XXL took 0.28 s in place of 1.51 s, and scored 47.1 in place of 47.2.
    Multi-query took 0.24 s and scored 46.6. The stakes are easiest to see at full size.
  </p>
</div>

<Cache />
