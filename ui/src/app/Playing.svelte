<!-- The game screen with what only the app has: the engine's help, new games and level advice. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { computerLevel } from '../game/players';
  import RoomScreen from '../game/RoomScreen.svelte';
  import { words as gameWords } from '../game/words';
  import IconButton from '../kit/IconButton.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { onShortcut } from '../kit/shortcuts';
  import { preferences } from '../preferences.svelte';
  import { levelName } from '../words/rules';
  import { commands } from './commands';
  import { openScreen } from './navigation.svelte';
  import { report } from './problems';
  import { session } from './session.svelte';
  import { sheets } from './sheets.svelte';
  import { startGame } from './start';
  import { words } from './words';

  const { table } = $derived(session);
  const { view } = $derived(table);
  const mode = $derived(session.seating?.mode);
  const local = $derived(mode === 'screen' || mode === 'computer' ? mode : null);
  const suggested = $derived(session.seating?.suggestedLevel);

  let leaving = $state(false);

  const leave = () => commands.leaveTable().catch(report);
  const review = (gameId: string) =>
    openScreen(import('../study/Study.svelte'), { gameId, review: true });
  const newGame = () => (sheets.newGame = local);

  /** Someone else is at the table, so a stray Escape or Back must not end it. */
  function askToLeave() {
    if (!local && table.live && view?.may.resign) leaving = true;
    else leave();
  }

  function playLevel(level: number) {
    preferences.lastGame.computer.level = level;
    startGame('computer', preferences.lastGame);
  }

  $effect(() => onShortcut('newGame', newGame));
</script>

{#if view}
  {#key table}
    <RoomScreen
      {table}
      {view}
      assistant={local ? session : undefined}
      onleave={askToLeave}
      onretry={() => commands.reconnect().catch(report)}
    >
      {#snippet tools()}
        {#if local}
          <IconButton icon={Plus} label={gameWords.newGame} name="new-game" onclick={newGame} />
        {/if}
      {/snippet}
      {#snippet resultButtons()}
        {#if view.moves.length > 1}
          <button class="button" data-testid="review" onclick={() => review(view.gameId)}>
            {words.review}
          </button>
        {/if}
      {/snippet}
      {#snippet afterResult()}
        {#if suggested}
          {const advice = $derived(
            suggested > (computerLevel(view) ?? 0) ? words.harder : words.easier,
          )}
          <div class="card row" data-testid="suggestion">
            <p class="grow">{advice(levelName(suggested))}</p>
            <button class="button" data-testid="try-level" onclick={() => playLevel(suggested)}>
              {words.tryLevel}
            </button>
          </div>
        {/if}
      {/snippet}
    </RoomScreen>
  {/key}
{/if}

{#if leaving}
  <Sheet
    title={mode === 'host' ? words.closeTitle : words.leaveTitle}
    onclose={() => (leaving = false)}
  >
    <p>{words.leaveDetail}</p>
    {#snippet footer()}
      <button class="button" onclick={() => (leaving = false)}>{words.stay}</button>
      <button class="button primary" data-testid="confirm" onclick={leave}>{words.leave}</button>
    {/snippet}
  </Sheet>
{/if}
