<!-- The app's window: Home or the game, under whichever screens and sheets are open. -->
<script lang="ts">
  import * as commands from '../../backend/generated/commands';
  import type { NewGame } from '../../backend/generated/types';
  import { preferences } from '../../backend/preferences.svelte';
  import { club } from '../../features/club/club.svelte';
  import ClubButton from '../../features/club/ClubButton.svelte';
  import Home from '../../features/home/Home.svelte';
  import Importer from '../../features/library/Importer.svelte';
  import Platform from '../../features/platform/Platform.svelte';
  import { session } from '../../features/play/session.svelte';
  import { playEngine, startGame } from '../../features/play/start';
  import BugReport from '../../features/problems/BugReport.svelte';
  import { grave, showProblem } from '../../features/problems/problems.svelte';
  import ProblemSheet from '../../features/problems/ProblemSheet.svelte';
  import UnsavedBar from '../../features/problems/UnsavedBar.svelte';
  import { provideAppSettings } from '../../features/settings/appSettings';
  import Page from '../../kit/Page.svelte';
  import { onShortcut } from '../../kit/shortcuts';
  import {
    currentScreen,
    openBooks,
    openLessons,
    openLibrary,
    openPractice,
    openProgress,
    openPuzzles,
    openStudy,
  } from './navigation.svelte';
  import { sheets } from './sheets.svelte';

  const top = $derived(currentScreen());
  const playing = $derived(session.table !== null);

  /** The added engine last chosen as an opponent. */
  let engine = $state<string | null>(null);

  provideAppSettings(BugReport);

  let saved = JSON.stringify(preferences);
  $effect(() => {
    if (saved === JSON.stringify(preferences)) return;
    saved = JSON.stringify(preferences);
    commands.savePreferences($state.snapshot(preferences)).catch(showProblem);
  });

  $effect(() => onShortcut('shortcuts', () => (sheets.shortcuts = true)));

  function start(game: NewGame) {
    if (sheets.newGame?.opponent === 'computer') playEngine(game, engine, preferences.training);
    else if (sheets.newGame) startGame(sheets.newGame.opponent, game);
    sheets.newGame = null;
  }
</script>

<Page>
  <Platform covered={top !== undefined} />
  <div class="frame">
    <UnsavedBar />
    <div class="screen">
      {#if top}
        {#key top}<top.Screen {...top.props} />{/key}
      {:else if playing}
        {#await import('./CurrentGame.svelte') then { default: CurrentGame }}<CurrentGame />{/await}
      {:else if club.view && club.inSight}
        {#await import('../../features/club/ClubScreen.svelte') then { default: ClubScreen }}
          {#if club.view}<ClubScreen view={club.view} />{/if}
        {/await}
      {:else}
        <Home
          onoptions={(opponent) => (sheets.newGame = { opponent })}
          onshortcuts={() => (sheets.shortcuts = true)}
          onlibrary={openLibrary}
          onpuzzles={openPuzzles}
          onanalyse={() => openStudy({})}
          onlessons={openLessons}
          onprogress={openProgress}
          onpractise={openPractice}
        />
      {/if}
    </div>
  </div>

  {#if sheets.newGame}
    {#await import('../../features/setup/NewGameSheet.svelte') then { default: NewGameSheet }}
      <NewGameSheet
        opponent={sheets.newGame.opponent}
        settings={sheets.newGame.settings}
        onstart={start}
        hasOtherEngine={engine !== null}
        onclose={() => (sheets.newGame = null)}
      >
        {#if sheets.newGame.opponent === 'wifi'}<ClubButton
            onstart={() => (sheets.newGame = null)}
          />
        {:else if sheets.newGame.opponent === 'computer'}
          {#await import('../../features/engines/EngineSelect.svelte') then { default: EngineSelect }}
            <EngineSelect bind:engine />
          {/await}
        {/if}
      </NewGameSheet>
    {/await}
  {:else if sheets.shortcuts}
    {#await import('./ShortcutsSheet.svelte') then { default: ShortcutsSheet }}
      <ShortcutsSheet onclose={() => (sheets.shortcuts = false)} />
    {/await}
  {/if}
  {#if grave.problem}<ProblemSheet
      problem={grave.problem}
      onclose={() => (grave.problem = null)}
    />{/if}
  <Importer onopen={openStudy} onlibrary={openLibrary} onbooks={openBooks} />
</Page>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .screen {
    flex: 1;
    min-height: 0;
  }
</style>
