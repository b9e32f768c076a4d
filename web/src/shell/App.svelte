<script lang="ts">
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import Lab from '../lab/Lab.svelte';
  import { lab } from '../lab/session.svelte.js';
  import { display, rem, theme } from '../state/display.svelte.js';
  import { sections } from '../state/schemas.js';
  import { currentLink, damage } from '../state/url.svelte.js';
  import { followLink, holds } from './navigation.js';
  import Section from './Section.svelte';
  import TopBar from './TopBar.svelte';

  const root = document.documentElement;
  const shown = (id: string) => !display.embed || holds({ id }, display.embed);
  const mostProblems = 4;

  // Chapters use the lab's model too, so it trains even when only one of them is embedded.
  lab.start();

  function measureRem() {
    rem.pixels = parseFloat(getComputedStyle(root).fontSize);
  }

  $effect.pre(() => {
    root.dataset.theme = theme();
    root.dataset.type = display.type;
    measureRem();
  });
</script>

<svelte:window onresize={measureRem} />
<svelte:document onclick={followLink} />

{#if !display.embed}<TopBar />{/if}
<main class={{ embed: display.embed }}>
  {#if damage.problems.length > 0}
    <div class="problem">
      <Notice title="This link is damaged, so defaults stand in for what couldn’t be read:">
        {damage.problems.slice(0, mostProblems).join('; ')}{damage.problems.length > mostProblems
          ? '; and more.'
          : '.'}
        {#snippet actions()}
          <Button onclick={() => (damage.problems = [])}>Dismiss</Button>
        {/snippet}
      </Notice>
    </div>
  {/if}
  {#if shown('lab')}<Lab />{/if}
  {#each sections as entry (entry.folder)}
    {#if shown(entry.section.id)}<Section {...entry} />{/if}
  {/each}
</main>
<footer class={['note', { embed: display.embed }]}>
  {#if display.embed}
    <a href={currentLink({ embed: undefined, at: display.embed })} target="_blank">
      Open the whole lesson at manyheads
    </a>
  {:else}
    <p>
      Every pattern on this page is computed on your device, by C++ compiled to WebAssembly. Nothing
      that you type is sent anywhere, and after one visit the page works offline.
    </p>
  {/if}
</footer>

<style>
  main {
    max-width: var(--page-width);
    margin-inline: auto;
    padding-inline: var(--gutter);
  }

  footer {
    margin-top: 5rem;
    padding: 2rem var(--gutter) 3rem;
    border-top: 1px solid var(--rule);
  }

  footer p {
    max-width: var(--prose-width);
    margin-inline: auto;
  }

  .embed {
    max-width: none;
    margin: 0;
    padding: 0.5rem;
    border: 0;
  }

  footer.embed {
    padding-top: 0;
    text-align: right;
  }

  /* An embedded figure stands alone: of its section, only it and any failure are shown. */
  .embed > :global(section) {
    margin: 0;
  }

  .embed > :global(section *:not(.embedded, .embedded *, :has(.embedded), .problem, .problem *)) {
    display: none;
  }
</style>
