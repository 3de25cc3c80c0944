<!-- A study, and over it each game that was opened from the explorer of the one below. -->
<script lang="ts">
  import type { Settings } from '../../backend/generated/types';
  import type { Opening } from './opening';
  import Study from './Study.svelte';

  interface Props {
    opening: Opening;
    onclose: () => void;
    onsetup: (settings: Settings, explore: boolean) => void;
  }

  let { opening, onclose, onsetup }: Props = $props();

  let visits = $state.raw<Opening[]>([]);
</script>

{#each [opening, ...visits] as each, depth (each)}
  <Study
    opening={each}
    covered={depth < visits.length}
    onvisit={(game) => (visits = [...visits, game])}
    onclose={depth === 0 ? onclose : () => (visits = visits.slice(0, depth - 1))}
    {onsetup}
  />
{/each}
