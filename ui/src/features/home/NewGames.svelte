<!-- The three kinds of new game. A local one starts at once, with the last game's options. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Users from '@lucide/svelte/icons/users';
  import Wifi from '@lucide/svelte/icons/wifi';
  import { preferences } from '../../backend/preferences.svelte';
  import BigButton from '../../kit/BigButton.svelte';
  import { onShortcut } from '../../kit/shortcuts';
  import { t } from '../../locales/messages.svelte';
  import { startGame } from '../play/start';
  import { levelName } from '../rules/levels';
  import { swapsColors, termsOf, termsText, type Opponent } from '../rules/terms';

  let { onoptions }: { onoptions: (opponent: Opponent) => void } = $props();

  const game = $derived(preferences.lastGame);
  const terms = $derived(termsText(termsOf(game)));
  const side = $derived(
    game.color && !swapsColors(game.settings.opening) && t(`home-playing-${game.color}`),
  );
  const match = $derived.by(() => {
    const { adapts, coached, handicap } = preferences.training;
    const level = adapts ? t('setup-adapts') : levelName(game.computer.level);
    const hasStones = handicap > 0 && game.settings.opening === 'free';
    const help = [coached && t('home-coached'), hasStones && t('home-handicap', { handicap })];
    return [level, side, terms, ...help].filter(Boolean).join(' · ');
  });

  $effect(() => onShortcut('newGame', () => onoptions('computer')));
</script>

{#snippet local(opponent: 'computer' | 'screen', icon: typeof Bot, detail: string)}
  {const title = $derived(t(`setup-opponent-${opponent}`))}
  <BigButton
    {icon}
    {title}
    {detail}
    name="play-{opponent}"
    onclick={() => startGame(opponent, game, preferences.training)}
  >
    <button
      class="button"
      aria-label={t('home-options-for', { game: title })}
      data-testid="options-{opponent}"
      onclick={() => onoptions(opponent)}
    >
      <Sliders />{t('home-options')}
    </button>
  </BigButton>
{/snippet}

<h2 class="heading">{t('home-new-game')}</h2>
{@render local('computer', Bot, match)}
{@render local('screen', Users, terms)}
<BigButton
  icon={Wifi}
  name="host"
  title={t('setup-opponent-wifi')}
  detail={t('home-host-detail')}
  onclick={() => onoptions('wifi')}
/>

<style>
  h2 {
    margin-top: 0.375rem;
  }
</style>
