<!-- The latest unfinished game, one tap away. -->
<script lang="ts">
  import type { Unfinished } from '../../backend/generated/types';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { t } from '../../locales/messages.svelte';
  import { computerLevel, engineName, nameOf, opposite } from '../game/players';
  import { stonesIn } from '../game/scene';
  import { resumeGame } from '../play/start';
  import { levelName } from '../rules/levels';

  let { unfinished }: { unfinished: Unfinished } = $props();

  const { view, mode } = $derived(unfinished);
  const opponent = $derived.by(() => {
    const level = computerLevel(view);
    if (level !== undefined)
      return t('game-against', { level: engineName(view) ?? levelName(level) });
    if (mode === 'screen') return t('game-two-players');
    return t('home-with', { name: nameOf(view, opposite(view.you ?? 'black')) });
  });
</script>

<div class="card urgent row">
  <Thumbnail scene={{ size: view.size, stones: stonesIn(view, false) }} rem={3} />
  <div class="grow">
    <strong>{t('home-continue')}</strong>
    <p class="soft">{opponent} · {t('move-count', { count: view.moves.length })}</p>
  </div>
  <button class="button primary" data-testid="continue" onclick={() => resumeGame(view.gameId)}>
    {t('home-resume')}
  </button>
</div>

<style>
  .card {
    padding: 0.625rem;
  }
</style>
