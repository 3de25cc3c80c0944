<!-- From a move of a game to its lesson, and to puzzles like it. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import type { Course, Insight } from '../../backend/generated/types';
  import { t } from '../../locales/messages.svelte';

  let { insight, onpractise }: { insight: Insight; onpractise: (course: Course) => void } =
    $props();

  const { lesson, theme } = $derived(insight);
</script>

<div class="buttons">
  <button
    class="button quiet"
    aria-label={t('coach-lesson', { lesson: t(`course-${lesson}`) })}
    data-testid="to-lesson"
    onclick={() => onpractise({ kind: 'lesson', lesson })}
  >
    <GraduationCap />{t(`course-${lesson}`)}
  </button>
  {#if theme}
    <button
      class="button quiet"
      data-testid="to-puzzles"
      onclick={() => onpractise({ kind: 'puzzles', theme })}
    >
      <Puzzle />{t('coach-puzzles')}
    </button>
  {/if}
</div>

<style>
  div {
    gap: 0;
    margin: -0.25rem -0.5rem -0.5rem;
    font-size: calc(0.8125 * var(--text));
  }
</style>
