<!-- The library's games that reach a position, newest first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import * as commands from '../../backend/generated/commands';
  import type { GameCard, Settings } from '../../backend/generated/types';
  import Sheet from '../../kit/Sheet.svelte';
  import { t } from '../../locales/messages.svelte';
  import GameRow from '../library/GameRow.svelte';
  import { showProblem } from '../problems/problems.svelte';

  interface Props {
    position: Settings;
    onopen: (gameId: string, position: Settings) => void;
    onclose: () => void;
  }

  let { position, onopen, onclose }: Props = $props();

  let games = $state.raw<GameCard[] | null>(null);
  let next = $state<number | null>(null);

  function more() {
    const from = next;
    next = null;
    commands.listGamesAt(position, from).then((page) => {
      [games, next] = [[...(games ?? []), ...page.games], page.next];
    }, showProblem);
  }

  onMount(more);
</script>

<Sheet title={t('explorer-games')} {onclose}>
  {#if games?.length === 0}
    <p class="soft" data-testid="no-match">{t('explorer-no-games')}</p>
  {:else if games}
    <ul class="stack" data-testid="games">
      {#each games as card (card.gameId)}
        <GameRow {card} onopen={(gameId) => onopen(gameId, position)} />
      {/each}
    </ul>
  {/if}
  {#if next !== null}<button class="button" onclick={more}>{t('library-more')}</button>{/if}
</Sheet>
