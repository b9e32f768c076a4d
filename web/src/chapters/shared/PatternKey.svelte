<!-- The colour scale of a figure's small patterns, and their weights as a table. -->
<script lang="ts">
  import Legend from '../../components/Legend.svelte';
  import TableButton from '../../components/TableButton.svelte';
  import { visible } from '../../components/words.js';
  import type { Table } from '../../export/table.js';
  import Key from './Key.svelte';
  import type { NamedWeights } from './types.js';

  interface Props {
    text: string;
    tokens: readonly string[] | undefined;
    heads: readonly NamedWeights[];
  }

  let { text, tokens = [], heads }: Props = $props();

  function table(): Table {
    const words = tokens.map(visible);
    const { length } = words;
    const rows = heads.flatMap(({ name, weights }) =>
      words.map((word, row) => [name, word, ...weights.subarray(row * length, (row + 1) * length)]),
    );
    return { columns: ['Head', 'From', ...words], rows };
  }
</script>

<Key {text}>
  <div>
    <Legend />
    <TableButton title="Every head’s attention weights" {table} disabled={heads.length === 0} />
  </div>
</Key>

<style>
  div {
    display: flex;
    align-items: start;
  }

  div :global(button) {
    margin-top: -0.3rem;
  }
</style>
