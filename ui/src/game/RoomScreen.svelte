<!-- A place in a room: the invitation until the second player comes, and then the game. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Waiting from '../rooms/Waiting.svelte';
  import GameScreen from './GameScreen.svelte';

  let props: ComponentProps<typeof GameScreen> = $props();

  const { table, view, onleave } = $derived(props);
  const alone = $derived(!view.players.black || !view.players.white);
</script>

{#if alone && view.you && !view.actions && table.live}
  <Waiting {table} {view} {onleave} />
{:else}
  <GameScreen {...props} />
{/if}
