<!-- While an older library's games are being indexed by position, how far that has got. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { logError } from '../../backend/errorLog';
  import * as commands from '../../backend/generated/commands';
  import type { IndexProgress } from '../../backend/generated/types';
  import Progress from '../../kit/Progress.svelte';
  import { t } from '../../locales/messages.svelte';

  /** `onadvance` is called whenever more games can be found. */
  let { onadvance }: { onadvance?: () => void } = $props();

  const POLL_MS = 1000;

  let progress = $state.raw<IndexProgress | null>(null);

  onMount(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isMounted = true;
    function show(latest: IndexProgress | null) {
      if (!isMounted) return;
      if (progress && latest?.waiting !== progress.waiting) onadvance?.();
      progress = latest;
      if (latest) timer = setTimeout(ask, POLL_MS);
    }
    const ask = () => void commands.indexProgress().then(show, logError);
    ask();
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  });
</script>

{#if progress}
  {const done = $derived(progress.games - progress.waiting)}
  <Progress
    label={t('library-indexing', { done, games: progress.games })}
    share={done / progress.games}
  />
{/if}
