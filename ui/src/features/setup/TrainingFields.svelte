<!-- The help that a game against this device's computer can have. -->
<script lang="ts">
  import { MOST_HANDICAP } from '../../backend/generated/presets';
  import type { Training } from '../../backend/generated/types';
  import Segments from '../../kit/Segments.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { t } from '../../locales/messages.svelte';

  let { training = $bindable(), isFree }: { training: Training; isFree: boolean } = $props();

  const STONES = [...Array(MOST_HANDICAP + 1).keys()];
</script>

<Switch
  name="coached"
  label={t('setup-coached')}
  detail={t('setup-coached-detail')}
  bind:checked={training.coached}
/>
{#if isFree}
  <Segments
    name="handicap"
    label={t('setup-handicap')}
    options={STONES.map((value) => ({ value, label: value ? `${value}` : t('setup-no-handicap') }))}
    bind:value={training.handicap}
  />
{/if}
{#if training.coached || (isFree && training.handicap > 0)}
  <p class="soft">{t('app-unrated')}</p>
{/if}
