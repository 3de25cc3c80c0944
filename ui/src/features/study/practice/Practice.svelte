<!-- A lesson, or a series of puzzles. At its end it may lead on to another. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type {
    Course,
    Point,
    PracticeOrder,
    PracticeView,
  } from '../../../backend/generated/types';
  import Board from '../../../board/Board.svelte';
  import { pointName } from '../../../board/notation';
  import BoardLayout from '../../../kit/BoardLayout.svelte';
  import { feedback } from '../../../kit/feedback';
  import { onShortcut } from '../../../kit/shortcuts';
  import TopBar from '../../../kit/TopBar.svelte';
  import { t } from '../../../locales/messages.svelte';
  import { Playback } from '../playback.svelte';
  import { practiceChannel } from '../screenChannel.svelte';
  import PracticeCard from './PracticeCard.svelte';
  import RunBar from './RunBar.svelte';
  import { practiceScene } from './scene';
  import { subtitleOf, titleOf } from './words';

  let { course: first, onclose }: { course: Course; onclose: () => void } = $props();

  /** How long a run shows each verdict. */
  const PAUSE_MS = { solved: 600, wrong: 1400 };
  const channel = practiceChannel();
  const playback = new Playback();

  let course = $state.raw(untrack(() => first));
  let aim = $state.raw<Point | null>(null);

  const { view } = $derived(channel);
  const stage = $derived(view?.stage.kind);
  const isRun = $derived(course.kind === 'run');

  function send(order: PracticeOrder) {
    aim = null;
    playback.stop();
    channel.send(order);
  }

  function place(point: Point) {
    if (stage === 'to_move') feedback('stone');
    send(stage === 'wrong' ? { kind: 'retry' } : { kind: 'play', point });
  }

  function goOn(to: Course) {
    playback.stop();
    [channel.view, course] = [null, to];
  }

  /** The win that punishes a wrong move, or the one that was not found. */
  function playOut({ stage, diagram }: PracticeView) {
    const shown = stage.kind === 'wrong' ? stage.why : stage.kind === 'revealed' && stage.win;
    const without = stage.kind === 'wrong' ? diagram.lastMove : null;
    if (shown) playback.start(diagram, { ...shown.explanation, ...shown.insight }, without);
  }

  $effect(() => channel.open(course, () => onclose()));
  $effect(() => onShortcut('hint', () => send({ kind: 'hint' })));
  $effect(() => onShortcut('undo', () => send({ kind: 'retry' })));
  $effect(() => {
    if (stage === 'revealed') untrack(() => view && playOut(view));
    if (stage !== 'wrong' && stage !== 'solved') return;
    untrack(() => feedback(stage === 'wrong' ? 'refused' : 'win'));
    if (!isRun) return;
    const timer = setTimeout(() => send({ kind: 'next' }), PAUSE_MS[stage]);
    return () => clearTimeout(timer);
  });
  onDestroy(() => playback.stop());
</script>

{#snippet button(name: string, label: string, onclick: () => void, primary = false)}
  <button class={['button', { primary }]} data-testid={name} {onclick}>{label}</button>
{/snippet}

{#snippet order(kind: 'hint' | 'retry' | 'reveal' | 'next', primary = false)}
  {@render button(kind, t(`practice-do-${kind}`), () => send({ kind }), primary)}
{/snippet}

{#snippet onward({ lesson }: PracticeView)}
  {#if lesson}
    {const { theme, next } = $derived(lesson)}
    {#if theme}
      {@render button('to-puzzles', t('coach-puzzles'), () => goOn({ kind: 'puzzles', theme }))}
    {/if}
    {@render button('done', t('study-done'), onclose, !next)}
    {#if next}
      {const open = () => next && goOn({ kind: 'lesson', lesson: next })}
      {@render button('next-lesson', t('next-lesson'), open, true)}
    {/if}
  {:else}
    {@render button('done', t('study-done'), onclose)}
    {#if isRun}
      {@render button('again', t('game-play-again'), () => goOn({ kind: 'run' }), true)}
    {:else}
      {const more = () => goOn({ kind: 'puzzles', theme: null })}
      {@render button('to-puzzles', t('practice-more'), more, true)}
    {/if}
  {/if}
{/snippet}

{#if view}
  <BoardLayout>
    {#snippet top()}
      <TopBar title={titleOf(course)} detail={subtitleOf(view)} onback={onclose} />
    {/snippet}
    {#snippet above()}{#if view.run}<RunBar run={view.run} />{/if}{/snippet}
    {#snippet board()}
      <Board
        scene={playback.scene ?? practiceScene(view)}
        playing={stage === 'to_move' ? view.player : null}
        onpick={place}
        bind:aim
      />
    {/snippet}

    <PracticeCard {course} {view} />

    {#snippet bottom()}
      <div class="buttons">
        {#if stage === 'finished' || (stage === 'solved' && course.kind === 'daily')}
          {@render onward(view)}
        {:else if aim && stage === 'to_move'}
          {const point = $derived(aim)}
          {const label = $derived(
            t('game-place-at', { point: pointName(point, view.diagram.size) }),
          )}
          {@render button('place', label, () => place(point), true)}
        {:else if isRun || stage === 'checking'}
          <!-- The row keeps its height. -->
        {:else if stage === 'solved'}
          {@render order('next', true)}
        {:else if stage === 'revealed'}
          {@render order('retry', course.kind === 'daily')}
          {#if course.kind !== 'daily'}{@render order('next', true)}{/if}
        {:else if view.stage.kind === 'wrong'}
          {#if view.stage.why}
            {@render button('show-why', t('study-show-why'), () => playOut(view))}
          {/if}
          {#if !view.lesson}{@render order('reveal')}{/if}
          {@render order('retry', true)}
        {:else}
          {@render order('hint')}
          {#if !view.lesson}{@render order('reveal')}{/if}
        {/if}
      </div>
    {/snippet}
  </BoardLayout>
{/if}

<style>
  .buttons {
    gap: 0.375rem;
    min-height: var(--touch);
  }

  button {
    padding-inline: 0.5rem;
  }
</style>
