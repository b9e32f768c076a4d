<!-- One of the two models: where the chosen word looks, what it answers, and how well it does. -->
<script lang="ts">
  import { language } from 'manyheads/lab';
  import BarChart from '../../components/BarChart.svelte';
  import Segmented from '../../components/Segmented.svelte';
  import SentenceWeights from '../../components/SentenceWeights.svelte';
  import { percent, plural, trainedFor } from '../../format.js';
  import { lab, settings } from '../../lab/session.svelte.js';
  import { range, rowOf } from '../../tensor.js';
  import Pane from '../shared/Pane.svelte';
  import type { Result } from '../shared/pools.js';
  import { headCounts, width } from '../shared/shapes.js';
  import type { Run } from '../shared/types.js';

  interface Props {
    name: string;
    heads: number;
    colour: string;
    run: Run | undefined;
    seen: Result<'inspect'> | undefined;
    onchange: (heads: number) => void;
  }

  let { name, heads, colour, run, seen, onchange }: Props = $props();

  /** More rows than this would push the two models a screen apart. */
  const mostRows = 8;
  const fitting = $derived(run && seen?.weights.shape[0] === heads ? seen : undefined);
  const rows = $derived(
    range(Math.min(heads, mostRows)).map((head) => ({
      head,
      weights: fitting && rowOf(fitting.weights, head, lab.word),
    })),
  );
  const bars = $derived(
    language.questions.map((label, i) => ({
      label,
      value: run?.score.questions[i]?.accuracy,
      colour,
    })),
  );
</script>

<div class="side" role="group" aria-label={name}>
  <Segmented label="{name}’s heads" options={headCounts} value={heads} {onchange} />
  <Pane
    title="{plural(heads, 'head')} of dimension {width / heads}"
    headline={run && `${percent(run.score.accuracy)} all right`}
    detail="{trainedFor(run?.steps ?? 0)}; share right on new sentences"
  >
    <BarChart label="Share right, by question" {bars} max={1} format={percent} />
  </Pane>
  <div>
    <p class="label">
      Where “{lab.tokens[lab.word]}” looks{heads > mostRows
        ? `, in the first ${mostRows} heads`
        : ''}
    </p>
    <SentenceWeights
      tokens={lab.tokens}
      selected={lab.word}
      heads={rows}
      causal
      onselect={(word) => settings.set({ word }, { replace: true })}
    />
  </div>
  <dl>
    {#each language.questions as question, i (question)}
      {const said = $derived(fitting?.answers[i]?.predicted[lab.word])}
      {const right = $derived(said === fitting?.answers[i]?.expected[lab.word])}
      <div>
        <dt>{question}</dt>
        <dd class={{ wrong: !right }}>
          {#if said !== undefined}
            <span role="img" aria-label={right ? 'right:' : 'wrong:'}>{right ? '✓' : '✗'}</span>
            {said}
          {/if}
        </dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .side {
    display: grid;
    grid-row: span 4;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 0.8rem;
  }

  dl {
    display: grid;
    grid-template-columns: 1.2fr 0.8fr 1fr 1fr;
    margin: 0;
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
  }

  dt {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  dd {
    height: 1.4em;
    margin: 0;
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }

  span {
    color: var(--good);
  }

  .wrong,
  .wrong span {
    color: var(--warn);
  }
</style>
