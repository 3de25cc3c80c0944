<!-- The one next thing to do. Until Rust has said what it is, the card keeps its place, so that nothing below moves. -->
<script lang="ts">
  import type { Course, NextStep } from '../../backend/generated/types';
  import { preferences } from '../../backend/preferences.svelte';
  import { t } from '../../locales/messages.svelte';
  import { startGame } from '../play/start';
  import { learner } from '../progress/learner.svelte';
  import { today } from '../progress/today';
  import FirstQuestion from './FirstQuestion.svelte';

  interface Props {
    /** An unfinished game is the more urgent. */
    quiet: boolean;
    onpractise: (course: Course) => void;
  }

  let { quiet, onpractise }: Props = $props();

  const next = $derived(learner.home?.next);

  function offer(step: Exclude<NextStep, { kind: 'question' }>) {
    switch (step.kind) {
      case 'lesson':
        return {
          title: t('next-lesson'),
          detail: t(`course-${step.lesson}`),
          go: () => onpractise({ kind: 'lesson', lesson: step.lesson }),
        };
      case 'daily':
        return {
          title: t('puzzles-daily'),
          detail: t('next-daily-detail', { streak: step.streak }),
          go: () => onpractise({ kind: 'daily', day: today().day }),
        };
      case 'game':
        return {
          title: step.coached ? t('next-coached') : t('next-game'),
          detail: step.coached ? t('setup-coached-detail') : t('next-game-detail'),
          go: () =>
            startGame('computer', preferences.lastGame, {
              adapts: true,
              coached: step.coached,
              handicap: 0,
            }),
        };
      case 'puzzles':
        return {
          title: t('puzzles-title'),
          detail: t('puzzles-due', { count: step.due }),
          go: () => onpractise({ kind: 'puzzles', theme: null }),
        };
    }
  }
</script>

{#if next?.kind === 'question'}
  <FirstQuestion />
{:else}
  <div class={['card row', { urgent: next && !quiet }]} data-testid="next-step">
    {#if next}
      {const { title, detail, go } = $derived(offer(next))}
      <div class="grow">
        <strong>{title}</strong>
        <p class="soft">{detail}</p>
      </div>
      <button class={['button', { primary: !quiet }]} data-testid="take-step" onclick={go}>
        {t('setup-start')}
      </button>
    {/if}
  </div>
{/if}

<style>
  .card {
    flex: none;
    min-height: 4.125rem;
    padding: 0.625rem 0.625rem 0.625rem 0.875rem;
  }
</style>
