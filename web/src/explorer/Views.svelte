<!-- The figures of one analysis, and the choices in the link that tie them together. -->
<script lang="ts">
  import { display } from '../state/display.svelte.js';
  import { linkState } from '../state/url.svelte.js';
  import AllHeads from './AllHeads.svelte';
  import NextWords from './NextWords.svelte';
  import OneHead from './OneHead.svelte';
  import OneLayer from './OneLayer.svelte';
  import OnTheText from './OnTheText.svelte';
  import { sortHeads } from './readings.js';
  import section from './section.js';
  import type { Analysis, Head } from './types.js';

  let { analysis, busy }: { analysis: Analysis; busy: boolean } = $props();
  const link = linkState(section);

  const selected = $derived(
    analysis.heads.find(({ name }) => name === link.head) ??
      sortHeads(analysis.heads, link.sort)[0],
  );
  const word = $derived(Math.min(link.word ?? Infinity, analysis.tokens.length - 1));

  const onword = (to: number) => link.set({ word: to }, { replace: true });
  const onselect = ({ name }: Head, options?: { replace: boolean }) =>
    link.set({ head: name }, options);

  function ontoggle({ name }: Head) {
    const others = link.off.filter((other) => other !== name);
    link.off = link.off.includes(name) ? others : [...others, name];
  }
</script>

{#if selected}
  <div class={['views', { paired: !display.embed }]}>
    <div class="overview">
      <AllHeads
        {analysis}
        {busy}
        {selected}
        order={link.sort}
        onsort={(sort) => link.set({ sort, head: undefined })}
        {onselect}
      />
    </div>
    <OneHead {analysis} {busy} {selected} {word} {onword} />
    <NextWords
      {analysis}
      {busy}
      {selected}
      off={link.off}
      {ontoggle}
      onreset={() => (link.off = [])}
    />
    <div class="wide"><OnTheText {analysis} {busy} {selected} {word} {onword} /></div>
    <div class="wide">
      <OneLayer {analysis} {busy} {selected} {word} off={link.off} {onword} {onselect} {ontoggle} />
    </div>
  </div>
{/if}

<style>
  .views,
  .overview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }

  .views :global(figure) {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: none;
    margin: 0;
  }

  .views :global(figcaption) {
    margin-top: auto;
  }

  @media (min-width: 64rem) {
    .paired {
      grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
    }

    .overview {
      grid-row: span 2;
    }

    .wide {
      grid-column: 1 / -1;
    }
  }
</style>
