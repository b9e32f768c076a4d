<script lang="ts">
  import Term from '../../components/Term.svelte';
  import Seeds from './Seeds.svelte';
  import StoryHeads from './StoryHeads.svelte';
</script>

<div class="prose">
  <p>
    Nobody gives a head its job. The model below was trained only to guess the next token of old
    children’s books, and its heads all began as random numbers. Whatever habits you see, training
    found. Some heads look one token back, some pick out particular words, and some spread their
    weight widely.
  </p>
  <p>
    A share never speaks for itself. On a text of eight tokens, a head with no preference at all
    gives the previous token about a quarter of its weight. So each reading stands beside what
    <Term id="even-attention">even attention</Term> would score.
  </p>
</div>

<StoryHeads />

<div class="prose">
  <p>
    Large models divide their labour too. In GPT-2 small, head 4.11 is widely reported to follow the
    previous token, and 5.5 to be an <Term id="induction-head">induction head</Term>; many others
    park on the first token when they have nothing to fetch. But those numbers are accidents of one
    training run. Change the <Term id="seed">seed</Term>, and much the same jobs are shared out
    afresh.
  </p>
</div>

<Seeds />
