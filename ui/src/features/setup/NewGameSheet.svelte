<!-- The form for a new game. It opens on the last game's choices, so Start alone is enough. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snippet } from 'svelte';
  import {
    FULL_THINK_MS,
    LEVELS,
    PRESETS,
    PRESET_NAMES,
    THINK_MS,
    TOP_LEVEL,
  } from '../../backend/generated/presets';
  import type { Color, NewGame, Settings } from '../../backend/generated/types';
  import { preferences } from '../../backend/preferences.svelte';
  import { hasTouchScreen } from '../../kit/device';
  import Segments from '../../kit/Segments.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { sentences, t } from '../../locales/messages.svelte';
  import { levelDetail, levelName } from '../rules/levels';
  import { swapsColors, type Opponent } from '../rules/terms';
  import NameField from '../settings/NameField.svelte';
  import TermsFields from './TermsFields.svelte';
  import TrainingFields from './TrainingFields.svelte';

  interface Props {
    opponent: Opponent;
    /** False where the computer is a host's: that sets the top level's thinking time, and offers no training. */
    ownEngine?: boolean;
    /** The terms of a room that is open already, to change those. */
    current?: Pick<NewGame, 'settings' | 'clock' | 'color'>;
    /** Offered in place of the last game's. */
    settings?: Settings;
    onstart: (game: NewGame) => void;
    /** An added engine plays, so there is no level to choose. */
    hasOtherEngine?: boolean;
    onclose: () => void;
    /** Goes under the options. */
    children?: Snippet;
  }

  let {
    opponent,
    ownEngine = true,
    current,
    settings,
    onstart,
    hasOtherEngine = false,
    onclose,
    children,
  }: Props = $props();

  /** Stands among the levels for "whichever suits me". */
  const ADAPTS = -1;

  let plan = $state(
    untrack(() =>
      $state.snapshot({ ...preferences.lastGame, ...(settings && { settings }), ...current }),
    ),
  );
  let training = $state($state.snapshot(preferences.training));
  let faceToFace = $state(preferences.faceToFace);
  const nameBefore = preferences.nickname;

  const levels = $derived(ownEngine ? [0, ...LEVELS] : LEVELS);
  const adapts = $derived(ownEngine && training.adapts);
  const preset = $derived(
    PRESET_NAMES.find((name) => {
      const { rule, opening, size } = PRESETS[name];
      return (
        rule === plan.settings.rule &&
        opening === plan.settings.opening &&
        size === plan.settings.size
      );
    }),
  );
  const colorsMaySwap = $derived(swapsColors(plan.settings.opening));
  const colorName = (color: Color) => t(colorsMaySwap ? `setup-opens-${color}` : `color-${color}`);
  const openingDetail = $derived(
    plan.settings.opening === 'free' ? '' : t(`setup-opening-details-${plan.settings.opening}`),
  );

  function pickLevel(choice: number) {
    training.adapts = choice === ADAPTS;
    if (!training.adapts) plan.computer.level = choice;
  }

  function start() {
    preferences.lastGame = $state.snapshot(plan);
    preferences.training = $state.snapshot(training);
    preferences.faceToFace = faceToFace;
    onstart(preferences.lastGame);
  }

  function cancel() {
    preferences.nickname = nameBefore;
    onclose();
  }
</script>

<Sheet title={current ? t('room-change-terms') : t(`setup-opponent-${opponent}`)} onclose={cancel}>
  {#if opponent === 'computer'}
    {#if !hasOtherEngine}
      <div class="stack">
        <Segments
          name="level"
          label={t('setup-level')}
          options={[
            ...(ownEngine ? [{ value: ADAPTS, label: t('setup-adapts'), caption: '↕' }] : []),
            ...levels.map((value) => ({ value, label: levelName(value), caption: `${value}` })),
          ]}
          bind:value={() => (adapts ? ADAPTS : plan.computer.level), pickLevel}
        />
        <p class="soft" aria-live="polite">
          {adapts ? t('setup-adapts-detail') : levelDetail(plan.computer.level)}
        </p>
      </div>
    {/if}
    {#if hasOtherEngine || (plan.computer.level === TOP_LEVEL && ownEngine && !adapts)}
      <div class="stack">
        <Segments
          name="think"
          label={t('setup-thinking-time')}
          options={THINK_MS.map((value) => ({
            value,
            label: t('setup-seconds', { count: value / 1000 }),
          }))}
          bind:value={plan.computer.thinkMs}
        />
        {#if !hasOtherEngine && plan.computer.thinkMs < FULL_THINK_MS}
          <p class="soft">{t('setup-thinking-steps')}</p>
        {/if}
      </div>
    {/if}
  {:else if opponent === 'wifi' && !current}
    <NameField />
  {:else if opponent === 'screen' && (preferences.faceToFace || hasTouchScreen())}
    <Switch
      name="face-to-face"
      label={t('setup-face-to-face')}
      detail={t('setup-face-to-face-detail')}
      bind:checked={faceToFace}
    />
  {/if}
  {#if opponent !== 'screen'}
    <Segments
      name="color"
      label={colorsMaySwap ? t('setup-order') : t('setup-color')}
      options={[
        { value: 'black', label: colorName('black') },
        { value: 'white', label: colorName('white') },
        { value: 'either', label: t('setup-either') },
      ]}
      bind:value={
        () => plan.color ?? 'either', (color) => (plan.color = color === 'either' ? null : color)
      }
    />
  {/if}
  <div class="stack">
    <Segments
      name="preset"
      mostInRow={2}
      label={t('setup-preset')}
      options={PRESET_NAMES.map((value) => ({ value, label: t(`setup-presets-${value}`) }))}
      bind:value={() => preset ?? '', (name) => name && Object.assign(plan.settings, PRESETS[name])}
    />
    <p class="soft">
      {sentences(t(`setup-rule-details-${plan.settings.rule}`), openingDetail)}
    </p>
  </div>
  {#if opponent === 'computer' && ownEngine && !hasOtherEngine}
    <TrainingFields bind:training isFree={plan.settings.opening === 'free'} />
  {/if}
  <TermsFields bind:plan />
  {@render children?.()}
  {#snippet footer()}
    <button class="button primary" data-testid="start" data-autofocus onclick={start}>
      {t(current ? 'setup-apply' : opponent === 'wifi' ? 'setup-open-room' : 'setup-start')}
    </button>
  {/snippet}
</Sheet>
