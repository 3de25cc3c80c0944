<!-- The ways into the puzzles: by rating, the daily one, a run, one's own games, and each theme. -->
<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import History from '@lucide/svelte/icons/history';
  import Timer from '@lucide/svelte/icons/timer';
  import { onMount } from 'svelte';
  import * as commands from '../../backend/generated/commands';
  import type { Course } from '../../backend/generated/types';
  import BigButton from '../../kit/BigButton.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { t } from '../../locales/messages.svelte';
  import { showProblem } from '../problems/problems.svelte';
  import { learner } from '../progress/learner.svelte';
  import { today } from '../progress/today';

  let { onclose, onpractise }: { onclose: () => void; onpractise: (course: Course) => void } =
    $props();

  const { overview } = $derived(learner);
  /** Solved, and in all. */
  let own = $state.raw<[number, number]>([0, 0]);

  onMount(() => {
    learner.refreshOverview().catch(showProblem);
    commands.ownPuzzles().then((counts) => (own = counts), showProblem);
  });
</script>

<Screen title={t('puzzles-title')} onback={onclose}>
  {#if overview}
    {const { puzzles, due, hasSolvedDaily, streak, bestRun } = $derived(overview)}
    <div class="card urgent row">
      <div class="grow">
        <strong data-testid="puzzle-rating">
          {t('rating', { rating: `${puzzles.rating}${puzzles.isProvisional ? '?' : ''}` })}
        </strong>
        <p class="soft">{t('puzzles-due', { count: due })}</p>
      </div>
      <button
        class="button primary"
        data-testid="next-puzzle"
        onclick={() => onpractise({ kind: 'puzzles', theme: null })}
      >
        {t('setup-start')}
      </button>
    </div>
    <BigButton
      icon={hasSolvedDaily ? CalendarCheck : CalendarDays}
      name="daily"
      title={t('puzzles-daily')}
      detail={hasSolvedDaily ? t('puzzles-streak', { streak }) : t('next-daily-detail', { streak })}
      onclick={() => onpractise({ kind: 'daily', day: today().day })}
    />
    <BigButton
      icon={Timer}
      name="start-run"
      title={t('puzzles-run')}
      detail={bestRun > 0 ? t('puzzles-run-best', { best: bestRun }) : t('puzzles-run-detail')}
      onclick={() => onpractise({ kind: 'run' })}
    />
    <h2 class="heading">{t('puzzles-themes')}</h2>
    <div class="themes">
      {#each overview.themes as { theme, solved, total } (theme)}
        <button
          class="card"
          data-testid="theme-{theme}"
          onclick={() => onpractise({ kind: 'puzzles', theme })}
        >
          <strong>{t(`theme-name-${theme}`)}</strong>
          <span class="soft">{solved} / {total}</span>
        </button>
      {/each}
    </div>
    <!-- Last, since it arrives later and must move nothing. -->
    {#if own[1] > 0}
      <BigButton
        icon={History}
        name="own-puzzles"
        title={t('puzzles-own')}
        detail={t('puzzles-progress', { solved: own[0], total: own[1] })}
        onclick={() => onpractise({ kind: 'own' })}
      />
    {/if}
    <p class="soft">{t('puzzles-about')}</p>
  {/if}
</Screen>

<style>
  .themes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5 * var(--text)), 1fr));
    gap: 0.5rem;
  }

  .themes button {
    display: grid;
    align-content: center;
    padding-block: 0.5rem;
  }
</style>
