<!-- Starts a game against the computer from a position. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LEVELS, THINK_MS, TOP_LEVEL } from '../../backend/generated/presets';
  import type { Settings } from '../../backend/generated/types';
  import { preferences } from '../../backend/preferences.svelte';
  import Segments from '../../kit/Segments.svelte';
  import Select from '../../kit/Select.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { t } from '../../locales/messages.svelte';
  import EngineSelect from '../engines/EngineSelect.svelte';
  import { COLORS } from '../game/players';
  import { playEngine } from '../play/start';
  import { levelName } from '../rules/levels';

  let { settings, onclose }: { settings: Settings; onclose: () => void } = $props();

  const computer = $state({ ...preferences.lastGame.computer });
  let engine = $state<string | null>(null);
  let color = $state(untrack(() => settings.setup?.toMove ?? 'black'));

  const start = () => playEngine({ settings, clock: null, color, computer, locked: false }, engine);
</script>

<Sheet title={t('study-play-on-title')} {onclose}>
  <Segments
    name="color"
    label={t('setup-color')}
    options={COLORS.map((value) => ({ value, label: t(`color-${value}`) }))}
    bind:value={color}
  />
  {#if engine === null}
    <Select
      name="level"
      label={t('setup-level')}
      values={[0, ...LEVELS]}
      text={(level) => `${level} · ${levelName(level)}`}
      bind:value={computer.level}
    />
  {/if}
  {#if engine !== null || computer.level === TOP_LEVEL}
    <Select
      name="think"
      label={t('setup-thinking-time')}
      values={THINK_MS}
      text={(ms) => t('setup-seconds', { count: ms / 1000 })}
      bind:value={computer.thinkMs}
    />
  {/if}
  <EngineSelect bind:engine />
  {#snippet footer()}
    <button class="button primary" data-testid="start" onclick={start}>{t('setup-start')}</button>
  {/snippet}
</Sheet>
