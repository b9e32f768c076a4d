<!-- Opens a picture's numbers as a table, which is only built on request. -->
<script lang="ts">
  import type { Table } from '../export/table.js';
  import Button from './Button.svelte';
  import DataTable from './DataTable.svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    table: () => Table;
    /** Words to show in place of the icon. */
    text?: string;
    disabled?: boolean;
  }

  let { title, table, text, disabled }: Props = $props();
  let open = $state(false);
</script>

<Button kind="quiet" aria-label="Table: {title}" {disabled} onclick={() => (open = true)}>
  {#if text}{text}{:else}<Icon name="table" />{/if}
</Button>
{#if open}
  <Dialog {title} onclose={() => (open = false)}>
    <DataTable label={title} table={table()} csv />
  </Dialog>
{/if}
