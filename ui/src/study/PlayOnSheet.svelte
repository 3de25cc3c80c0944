<!-- Starts a game against the computer from a position. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { startGame } from '../app/start';
  import type { Settings } from '../bindings';
  import { COLORS } from '../game/players';
  import Segments from '../kit/Segments.svelte';
  import Select from '../kit/Select.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { preferences } from '../preferences.svelte';
  import { LEVELS } from '../setup/terms';
  import { words as setupWords } from '../setup/words';
  import { basic } from '../words/basic';
  import { levelName } from '../words/rules';
  import { words } from './words';

  let { settings, onclose }: { settings: Settings; onclose: () => void } = $props();

  const computer = $state({ ...preferences.lastGame.computer });
  let color = $state(untrack(() => settings.setup?.toMove ?? 'black'));

  const start = () =>
    startGame('computer', { settings, clock: null, color, computer, locked: false });
</script>

<Sheet title={words.playOnTitle} {onclose}>
  <Segments
    name="color"
    label={setupWords.color}
    options={COLORS.map((value) => ({ value, label: basic.color[value] }))}
    bind:value={color}
  />
  <Select
    name="level"
    label={setupWords.level}
    values={LEVELS}
    text={(level) => `${level} · ${levelName(level)}`}
    bind:value={computer.level}
  />
  {#snippet footer()}
    <button class="button primary" data-testid="start" onclick={start}>{setupWords.start}</button>
  {/snippet}
</Sheet>
