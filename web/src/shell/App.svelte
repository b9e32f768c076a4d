<script lang="ts">
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import Lab from '../lab/Lab.svelte';
  import { lab } from '../lab/session.svelte.js';
  import { display, rem, theme } from '../state/display.svelte.js';
  import { sections } from '../state/schemas.js';
  import { damage } from '../state/url.svelte.js';
  import Footer from './Footer.svelte';
  import { followAddress, followLink, holds } from './navigation.js';
  import Overview from './Overview.svelte';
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

<svelte:window onresize={measureRem} onpopstate={followAddress} />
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
  {#if !display.embed}<Overview />{/if}
  {#each sections as entry (entry.folder)}
    {#if shown(entry.section.id)}<Section {...entry} />{/if}
  {/each}
</main>
<Footer />

<style>
  main {
    max-width: var(--page-width);
    margin-inline: auto;
    padding-inline: var(--gutter);
  }

  .embed {
    max-width: none;
    padding: 0.5rem;
  }

  /* An embedded figure stands alone: of its section, only it and any failure are shown. */
  .embed > :global(section) {
    margin: 0;
  }

  .embed
    > :global(
      section *:not(.embedded, .embedded *, :has(.embedded, .problem > *), .problem, .problem *)
    ) {
    display: none;
  }
</style>
