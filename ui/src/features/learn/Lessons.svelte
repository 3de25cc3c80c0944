<!-- The lessons by chapter, with a star for each that is done. Any can be taken at any time. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Star from '@lucide/svelte/icons/star';
  import { onMount } from 'svelte';
  import type { Course } from '../../backend/generated/types';
  import BigButton from '../../kit/BigButton.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { t } from '../../locales/messages.svelte';
  import { showProblem } from '../problems/problems.svelte';
  import { learner } from '../progress/learner.svelte';

  interface Props {
    onclose: () => void;
    onpractise: (course: Course) => void;
    onhowtoplay: () => void;
  }

  let { onclose, onpractise, onhowtoplay }: Props = $props();

  const lessons = $derived(learner.overview?.lessons ?? []);
  const next = $derived(learner.overview?.nextLesson);
  const chapters = $derived([...new Set(lessons.map(({ chapter }) => chapter))]);
  const done = $derived(lessons.filter(({ mark }) => mark).length);

  onMount(() => void learner.refreshOverview().catch(showProblem));
</script>

<Screen
  title={t('lessons-title')}
  detail={t('lessons-done', { done, total: lessons.length })}
  onback={onclose}
>
  <BigButton
    icon={BookOpen}
    name="how-to-play"
    title={t('learn-title')}
    detail={t('lessons-rules-detail')}
    onclick={onhowtoplay}
  />
  {#each chapters as chapter (chapter)}
    <h2 class="heading">{t(`chapter-${chapter}`)}</h2>
    <div class="lessons">
      {#each lessons as { id, mark, chapter: own }, index (id)}
        {#if own === chapter}
          <button
            class={['card row', mark, { urgent: id === next }]}
            aria-current={id === next && 'step'}
            data-testid="lesson-{id}"
            data-mark={mark}
            onclick={() => onpractise({ kind: 'lesson', lesson: id })}
          >
            <span class="soft number">{index + 1}</span>
            <strong class="grow">{t(`course-${id}`)}</strong>
            {#if mark}
              <span class="row" role="img" aria-label={t(`lessons-mark-${mark}`)}>
                <Star />
              </span>
            {/if}
          </button>
        {/if}
      {/each}
    </div>
  {/each}
</Screen>

<style>
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15 * var(--text)), 1fr));
    gap: 0.5rem;
  }

  button {
    min-height: var(--touch);
  }

  .number {
    min-width: 1.25em;
    text-align: right;
  }

  [role='img'] {
    color: var(--good);
  }

  .solved :global(svg) {
    fill: currentColor;
  }
</style>
