<!-- What to do, or how it went. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Star from '@lucide/svelte/icons/star';
  import type { Course, PracticeView } from '../../../backend/generated/types';
  import StoneIcon from '../../../kit/StoneIcon.svelte';
  import { t } from '../../../locales/messages.svelte';
  import { wordsFor } from './words';

  let { course, view }: { course: Course; view: PracticeView } = $props();

  const stage = $derived(view.stage.kind);
  const [headline, detail] = $derived(wordsFor(course, view));
</script>

<section
  class={['card', stage, { urgent: stage === 'to_move' }]}
  data-testid="practice"
  data-stage={stage}
>
  <div class="row" role="status">
    {#if stage === 'finished'}
      <Star class={view.isClean || view.run ? 'filled' : ''} />
    {:else if stage === 'solved'}
      <CircleCheck />
    {:else if stage === 'wrong'}
      <CircleX />
    {:else if stage === 'revealed'}
      <Lightbulb />
    {:else}
      <StoneIcon color={view.player} />
    {/if}
    <div class="grow">
      <h2>{headline}</h2>
      {#if detail}<p data-testid="practice-detail">{detail}</p>{/if}
      {#if view.puzzle}
        <p class="soft" data-testid="about-puzzle">
          {[
            t('practice-difficulty', { rating: `${view.puzzle.rating}` }),
            ...view.puzzle.themes.map((theme) => t(`theme-name-${theme}`)),
          ].join(' · ')}
        </p>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    flex: none;
    align-content: center;
    min-height: 5.25rem;
  }

  p:not(.soft) {
    font-size: clamp(0.875 * var(--text), 2.2vh, 1.125 * var(--text));
  }

  section :global(svg) {
    width: 1.625rem;
    height: 1.625rem;
    color: var(--accent);
  }

  .solved,
  .finished {
    border-color: var(--good);
  }

  .solved :global(svg),
  .finished :global(svg) {
    color: var(--good);
  }

  section :global(.filled) {
    fill: currentColor;
  }
</style>
