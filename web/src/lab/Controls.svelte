<script lang="ts">
  import NumberField from '../components/NumberField.svelte';
  import Segmented from '../components/Segmented.svelte';
  import { lab, settings } from './session.svelte.js';
  import { divisors, largestSeed, widths } from './settings.js';
</script>

<!-- Choices come and go with the width and the heads, so each group has room for its most. -->
<div class="heads">
  <Segmented
    label="Heads"
    options={divisors(settings.width)}
    value={lab.config.heads}
    onchange={(heads) => lab.reshape({ heads })}
  />
</div>
<Segmented
  label="Width"
  options={widths}
  value={lab.config.width}
  onchange={(width) => lab.reshape({ width })}
/>
<NumberField
  label="Seed"
  min={0}
  max={largestSeed}
  value={lab.config.seed}
  onchange={(seed) => lab.reshape({ seed })}
/>
<Segmented
  label="Key/value heads"
  options={divisors(settings.heads)}
  value={lab.config.kvHeads}
  onchange={(kv) => lab.reshape({ kv })}
/>

<style>
  .heads {
    width: min(20rem, 100%);
  }

  .heads :global(.options) {
    width: 100%;
  }

  .heads :global(label) {
    flex: 1;
  }
</style>
