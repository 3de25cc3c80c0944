<!-- What stands in the middle of a screen in place of a list that has nothing to show. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  let { heading, children, ...rest }: { heading?: string } & HTMLAttributes<HTMLDivElement> =
    $props();
</script>

<div class="stack" {...rest}>
  {#if heading}<h2>{heading}</h2>{/if}
  {@render children?.()}
</div>

<style>
  div {
    align-items: center;
    gap: 0.875rem;
    max-width: min(100%, 22 * var(--text));
    margin: auto;
    padding-bottom: 10vh;
    text-align: center;
  }

  h2 {
    font-size: calc(1.125 * var(--text));
  }
</style>
