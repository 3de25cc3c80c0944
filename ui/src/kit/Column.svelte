<!-- A first screen with no board: one narrow, scrolling column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<main><div class="stack">{@render children()}</div></main>

<style>
  main {
    position: relative;
    height: 100%;
    overflow-y: auto;
  }

  div {
    --bottom-inset: 0.5rem;
    gap: 0.5rem;
    max-width: 29rem;
    min-height: 100%;
    margin: 0 auto;
    padding: clamp(0.25rem, 8vh - 3rem, 2rem) 0.75rem 0.5rem;
  }
</style>
