<!-- The game screen with what only the app has: the engine's help, new games and level advice. -->
<script lang="ts">
  import Mirror from '@lucide/svelte/icons/flip-horizontal-2';
  import Plus from '@lucide/svelte/icons/plus';
  import Share from '@lucide/svelte/icons/share';
  import Undo from '@lucide/svelte/icons/undo-2';
  import * as commands from '../../backend/generated/commands';
  import { preferences } from '../../backend/preferences.svelte';
  import { computerLevel } from '../../features/game/players';
  import { session } from '../../features/play/session.svelte';
  import { startGame, takeBackLoss } from '../../features/play/start';
  import { showProblem } from '../../features/problems/problems.svelte';
  import RoomScreen from '../../features/rooms/RoomScreen.svelte';
  import { levelName } from '../../features/rules/levels';
  import { onBack } from '../../kit/back';
  import { hasTouchScreen } from '../../kit/device';
  import IconButton from '../../kit/IconButton.svelte';
  import Question from '../../kit/Question.svelte';
  import { onShortcut } from '../../kit/shortcuts';
  import { t } from '../../locales/messages.svelte';
  import { openStudy } from './navigation.svelte';
  import { sheets } from './sheets.svelte';

  const { client } = $derived(session);
  const { view } = $derived(client);
  const mode = $derived(session.table?.mode);
  const local = $derived(mode === 'screen' || mode === 'computer' ? mode : null);
  const training = $derived(session.table?.training);
  const suggested = $derived(session.table?.suggestedLevel);
  const near = $derived(
    mode === 'screen' && preferences.faceToFace ? session.table?.opener : undefined,
  );
  const isInviting = $derived(mode === 'host' && !view?.result && !view?.may.resign);

  let leaving = $state(false);
  let exporting = $state<string | null>(null);

  const leave = () => commands.leaveTable().catch(showProblem);
  const review = (gameId: string) => openStudy({ gameId, review: true });
  const newGame = () => (sheets.newGame = local && { opponent: local });

  function askToLeave() {
    if (!local && !client.hasEnded && view?.may.resign) leaving = true;
    else leave();
  }

  function playLevel(level: number) {
    preferences.lastGame.computer.level = level;
    startGame('computer', preferences.lastGame, training?.training);
  }

  $effect(() => onShortcut('newGame', newGame));
  // A swipe from the screen's edge is easily made by accident, and would end the invitation.
  $effect(() => (isInviting ? onBack('detail', () => (leaving = true)) : undefined));
</script>

{#if view}
  {#key client}
    <RoomScreen
      {client}
      {view}
      engineHelp={local ? session : undefined}
      {near}
      onleave={askToLeave}
      onretry={() => commands.reconnect().catch(showProblem)}
      updateAdvice={t('app-update-advice')}
    >
      {#snippet tools()}
        {#if view.result && view.moves.length > 0 && view.you && !near}
          <IconButton
            icon={Share}
            label={t('library-export')}
            name="export"
            onclick={() => (exporting = view.gameId)}
          />
        {:else if mode === 'screen' && (near || hasTouchScreen())}
          <IconButton
            icon={Mirror}
            label={near ? t('app-side-by-side') : t('setup-face-to-face')}
            name="turn-sides"
            onclick={() => (preferences.faceToFace = !near)}
          />
        {/if}
        {#if local && !near}
          <IconButton icon={Plus} label={t('game-new-game')} name="new-game" onclick={newGame} />
        {/if}
      {/snippet}
      {#snippet resultButtons()}
        {#if view.moves.length > 1}
          <button class="button" data-testid="review" onclick={() => review(view.gameId)}>
            {t('app-review')}
          </button>
        {/if}
      {/snippet}
      {#snippet afterResult()}
        {#if training}
          <p class="soft" data-testid="rating-change">
            {training.change
              ? t('app-rating-change', {
                  before: `${training.change.before}`,
                  after: `${training.change.after}`,
                })
              : t('app-unrated')}
          </p>
        {/if}
        {#if session.table?.mayTakeBack}
          <button class="button" data-testid="take-back" onclick={takeBackLoss}>
            <Undo />{t('app-take-back')}
          </button>
        {/if}
        {#if suggested !== null && suggested !== undefined}
          {const advice = $derived(
            suggested > (computerLevel(view) ?? 0) ? 'app-harder' : 'app-easier',
          )}
          <div class="card row" data-testid="suggestion">
            <p class="grow">{t(advice, { level: levelName(suggested) })}</p>
            <button class="button" data-testid="try-level" onclick={() => playLevel(suggested)}>
              {t('app-try-level')}
            </button>
          </div>
        {/if}
      {/snippet}
    </RoomScreen>
  {/key}
{/if}

{#if session.doubt}
  {#await import('../../features/study/WarningSheet.svelte') then { default: WarningSheet }}
    {#if session.doubt && view?.you}
      <WarningSheet
        warning={session.doubt.warning}
        color={view.you}
        onplay={session.doubt.insist}
        onclose={() => (session.doubt = null)}
      />
    {/if}
  {/await}
{:else if exporting}
  {#await import('../../features/library/ExportMenu.svelte') then { default: ExportMenu }}
    {#if exporting}<ExportMenu gameId={exporting} onclose={() => (exporting = null)} />{/if}
  {/await}
{:else if leaving}
  <Question
    title={mode === 'host' ? t('app-close-title') : t('room-leave-title')}
    detail={isInviting && !view?.actions ? t('app-close-detail') : t('app-leave-detail')}
    yes={t('room-leave')}
    no={t('room-stay')}
    onyes={leave}
    onclose={() => (leaving = false)}
  />
{/if}

<style>
  p.soft {
    text-align: center;
  }
</style>
