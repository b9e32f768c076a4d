<!-- What the pictures above are of, and their colour scales. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { text, children }: { text: string; children: Snippet } = $props();
</script>

<div>
  <p class="note">{text}</p>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.5rem;
  }

  p {
    flex: 1 1 18rem;
  }
</style>
