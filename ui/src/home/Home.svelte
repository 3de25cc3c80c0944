<!-- The first screen: continue, start or join a game. A wide window also shows a board. -->
<script lang="ts" module>
  /** At launch the board is painted first: the menu's text has to wait for its fonts. */
  let hasPainted = $state(false);
</script>

<script lang="ts">
  import Activity from '@lucide/svelte/icons/activity';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import LibraryIcon from '@lucide/svelte/icons/library';
  import { onMount } from 'svelte';
  import { openScreen } from '../app/navigation.svelte';
  import { session } from '../app/session.svelte';
  import { sheets } from '../app/sheets.svelte';
  import { resumeGame, startGame } from '../app/start';
  import { words as appWords } from '../app/words';
  import Board from '../board/Board.svelte';
  import { pointsNamed } from '../board/notation';
  import { sceneOf, stonesIn } from '../game/position';
  import Brand from '../kit/Brand.svelte';
  import Column from '../kit/Column.svelte';
  import { hasMouse } from '../kit/device';
  import IconButton from '../kit/IconButton.svelte';
  import { LayoutQuery } from '../kit/layout.svelte';
  import Stage from '../kit/Stage.svelte';
  import { openLibrary } from '../library/open';
  import { words as libraryWords } from '../library/words';
  import { preferences } from '../preferences.svelte';
  import SettingsButton from '../settings/SettingsButton.svelte';
  import ContinueCard from './ContinueCard.svelte';
  import NearbyRooms from './NearbyRooms.svelte';
  import NewGames from './NewGames.svelte';
  import { words } from './words';

  const SAMPLE = {
    size: 15,
    setup: null,
    moves: pointsNamed('h8 i9 g9 i7 i8 j8 h10 k7 l6 h9 f8 g8 i11', 15),
  };
  const wide = new LayoutQuery('(min-width: 540px) and (min-aspect-ratio: 11/10)');

  const { unfinished } = $derived(session);
  const scene = $derived(
    unfinished
      ? sceneOf(unfinished.view, false)
      : { size: SAMPLE.size, stones: stonesIn(SAMPLE, false) },
  );

  /** People try the board first. It does what the menu's first button does. */
  function play({ target }: MouseEvent) {
    if (!(target instanceof HTMLCanvasElement)) return;
    if (unfinished) resumeGame(unfinished.view.gameId);
    else startGame('computer', preferences.lastGame);
  }

  onMount(() => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => (hasPainted = true))));
    session.refreshUnfinished();
  });
</script>

{#snippet top()}
  <Brand>
    {#if hasMouse()}
      <IconButton
        icon={Keyboard}
        label={appWords.shortcut.shortcuts}
        name="shortcuts"
        onclick={() => (sheets.shortcuts = true)}
      />
    {/if}
    <SettingsButton />
  </Brand>
{/snippet}

{#snippet menu()}
  {#if unfinished}<ContinueCard {unfinished} />{/if}
  <NewGames />
  <NearbyRooms />
{/snippet}

{#snippet bottom()}
  <nav class="tiles">
    <button class="button" data-testid="library" onclick={openLibrary}>
      <LibraryIcon />{libraryWords.library}
    </button>
    <button
      class="button"
      data-testid="puzzles"
      onclick={() => openScreen(import('../puzzles/Puzzles.svelte'), {})}
    >
      <Puzzle />{words.puzzles}
    </button>
    <button
      class="button"
      data-testid="analysis-board"
      onclick={() => openScreen(import('../study/Study.svelte'), {})}
    >
      <Activity />{words.analyse}
    </button>
    <button
      class="button"
      data-testid="how-to-play"
      onclick={() => openScreen(import('../help/HowToPlay.svelte'), {})}
    >
      <BookOpen />{words.howToPlay}
    </button>
  </nav>
{/snippet}

{#if wide.current}
  <Stage top={hasPainted ? top : undefined} bottom={hasPainted ? bottom : undefined}>
    {#snippet board()}<div role="presentation" onclick={play}><Board {scene} /></div>{/snippet}
    {#if hasPainted}{@render menu()}{/if}
  </Stage>
{:else}
  <Column {bottom}>
    {@render top()}
    {@render menu()}
  </Column>
{/if}

<style>
  div {
    height: 100%;
  }

  div :global(canvas) {
    cursor: pointer;
  }
</style>
