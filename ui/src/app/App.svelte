<!-- The app's window: Home or the game, under whichever screens and sheets are open. -->
<script lang="ts">
  import type { NewGame } from '../bindings';
  import Home from '../home/Home.svelte';
  import Page from '../kit/Page.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { onShortcut } from '../kit/shortcuts';
  import Platform from '../platform/Platform.svelte';
  import { preferences } from '../preferences.svelte';
  import { commands } from './commands';
  import { currentScreen } from './navigation.svelte';
  import { problemText, report } from './problems';
  import { session } from './session.svelte';
  import { sheets } from './sheets.svelte';
  import { startGame } from './start';
  import { words } from './words';

  const top = $derived(currentScreen());
  const playing = $derived(session.seating !== null);

  let saved = JSON.stringify(preferences);
  $effect(() => {
    if (saved === JSON.stringify(preferences)) return;
    saved = JSON.stringify(preferences);
    commands.savePreferences($state.snapshot(preferences)).catch(report);
  });

  $effect(() => onShortcut('shortcuts', () => (sheets.shortcuts = true)));

  function start(game: NewGame) {
    if (sheets.newGame) startGame(sheets.newGame, game);
    sheets.newGame = null;
  }
</script>

<Page>
  <Platform />
  {#if top}
    {#key top}<top.Screen {...top.props} />{/key}
  {:else if playing}
    {#await import('./Playing.svelte') then { default: Playing }}<Playing />{/await}
  {:else}
    <Home />
  {/if}

  {#if sheets.newGame}
    {#await import('../setup/NewGameSheet.svelte') then { default: NewGameSheet }}
      <NewGameSheet
        opponent={sheets.newGame}
        onstart={start}
        onclose={() => (sheets.newGame = null)}
      />
    {/await}
  {:else if sheets.shortcuts}
    {#await import('./ShortcutsSheet.svelte') then { default: ShortcutsSheet }}
      <ShortcutsSheet onclose={() => (sheets.shortcuts = false)} />
    {/await}
  {:else if session.alert}
    <Sheet title={words.savedGames} onclose={() => (session.alert = null)}>
      <p class="selectable">{problemText(session.alert)}</p>
    </Sheet>
  {/if}
  {#await import('../library/Importer.svelte') then { default: Importer }}<Importer />{/await}
</Page>
