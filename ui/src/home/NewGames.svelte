<!-- The three kinds of new game. A local one starts at once, with the last game's options. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Users from '@lucide/svelte/icons/users';
  import Wifi from '@lucide/svelte/icons/wifi';
  import { sheets } from '../app/sheets.svelte';
  import { startGame } from '../app/start';
  import BigButton from '../kit/BigButton.svelte';
  import { onShortcut } from '../kit/shortcuts';
  import { preferences } from '../preferences.svelte';
  import { swapsColors, termsOf, termsText } from '../setup/terms';
  import { words as setupWords } from '../setup/words';
  import { levelName } from '../words/rules';
  import { words } from './words';

  const game = $derived(preferences.lastGame);
  const terms = $derived(termsText(termsOf(game)));
  const side = $derived(
    game.color && !swapsColors(game.settings.opening) && words.playing[game.color],
  );
  const match = $derived([levelName(game.computer.level), side, terms].filter(Boolean).join(' · '));

  $effect(() => onShortcut('newGame', () => (sheets.newGame = 'computer')));
</script>

{#snippet local(opponent: 'computer' | 'screen', icon: typeof Bot, detail: string)}
  {const title = $derived(setupWords.opponent[opponent])}
  <BigButton
    {icon}
    {title}
    {detail}
    name="play-{opponent}"
    onclick={() => startGame(opponent, game)}
  >
    <button
      class="button"
      aria-label={words.optionsFor(title)}
      data-testid="options-{opponent}"
      onclick={() => (sheets.newGame = opponent)}
    >
      <Sliders />{words.options}
    </button>
  </BigButton>
{/snippet}

<h2 class="heading">{words.newGame}</h2>
{@render local('computer', Bot, match)}
{@render local('screen', Users, terms)}
<BigButton
  icon={Wifi}
  name="host"
  title={setupWords.opponent.wifi}
  detail={words.hostDetail}
  onclick={() => (sheets.newGame = 'wifi')}
/>

<style>
  h2 {
    margin-top: 0.375rem;
  }
</style>
