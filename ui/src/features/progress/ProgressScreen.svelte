<!-- The current person's ratings, and who else shares the device. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Screen from '../../kit/Screen.svelte';
  import { t } from '../../locales/messages.svelte';
  import { showProblem } from '../problems/problems.svelte';
  import { learner, personName } from './learner.svelte';
  import People from './People.svelte';
  import RatingCard from './RatingCard.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { overview } = $derived(learner);
  const own = $derived(overview?.people.find(({ person }) => person.id === overview.current));
  const isShared = $derived((overview?.people.length ?? 0) > 1);

  onMount(() => void learner.refreshOverview().catch(showProblem));
</script>

<Screen
  title={t('progress-title')}
  detail={own && isShared ? personName(own.person) : undefined}
  onback={onclose}
>
  {#if overview && own}
    {const [losses, draws, wins] = $derived(overview.tally)}
    <RatingCard
      name="game-rating"
      title={t('progress-games')}
      track={overview.games}
      detail={overview.games.count > 0
        ? t('library-tally', { wins, draws, losses })
        : t('progress-no-games')}
    />
    <RatingCard
      name="puzzle-rating"
      title={t('puzzles-title')}
      track={overview.puzzles}
      detail={overview.puzzles.count > 0
        ? t('puzzles-progress', { solved: own.puzzlesSolved, total: overview.puzzleCount })
        : t('progress-no-puzzles')}
    />
    <People {overview} onswitched={onclose} />
    <p class="soft">{t('progress-about')}</p>
  {/if}
</Screen>
