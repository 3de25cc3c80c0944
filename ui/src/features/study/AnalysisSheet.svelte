<!-- How to analyse: how many lines, for how long, and by which engine. The choices are remembered. -->
<script lang="ts">
  import { preferences } from '../../backend/preferences.svelte';
  import Segments from '../../kit/Segments.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { t } from '../../locales/messages.svelte';
  import EngineSelect from '../engines/EngineSelect.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const LINES = [1, 2, 3, 4, 5, 6, 7, 8];
  const SECONDS = [5, 20, 60];

  const { analysis } = $derived(preferences);
</script>

<Sheet title={t('analysis-options')} {onclose}>
  <Segments
    name="lines"
    label={t('analysis-lines')}
    options={LINES.map((value) => ({ value, label: `${value}` }))}
    bind:value={analysis.lines}
  />
  <Segments
    name="seconds"
    label={t('analysis-time')}
    options={[
      ...SECONDS.map((count) => ({ value: count, label: t('setup-seconds', { count }) })),
      { value: 0, label: t('analysis-no-limit') },
    ]}
    bind:value={() => analysis.seconds ?? 0, (seconds) => (analysis.seconds = seconds || null)}
  />
  <EngineSelect bind:engine={analysis.engine} />
</Sheet>
