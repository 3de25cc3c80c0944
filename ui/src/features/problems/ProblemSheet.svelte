<!-- A problem that must be seen, with the way to report it. -->
<script lang="ts">
  import type { Problem } from '../../backend/generated/types';
  import Sheet from '../../kit/Sheet.svelte';
  import { t } from '../../locales/messages.svelte';
  import BugReport from './BugReport.svelte';
  import { problemText } from './problems.svelte';

  let { problem, onclose }: { problem: Problem; onclose: () => void } = $props();

  const title = $derived.by(() => {
    if (problem.kind === 'engine_failed') return t('engine-stopped');
    return t(problem.kind === 'task_failed' ? 'app-something-stopped' : 'app-saved-games');
  });
</script>

<Sheet {title} {onclose}>
  <p class="selectable" data-testid="problem">{problemText(problem)}</p>
  {#if problem.kind !== 'engine_failed'}<BugReport />{/if}
</Sheet>
