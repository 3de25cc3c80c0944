<!-- A game, wherever it is played: on one screen, against the computer, or over Wi-Fi. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { View } from '../bindings';
  import Board from '../board/Board.svelte';
  import { pointName } from '../board/notation';
  import type { Point, Scene } from '../board/scene';
  import { LayoutQuery } from '../kit/layout.svelte';
  import { isBusy, onShortcut } from '../kit/shortcuts';
  import Stage from '../kit/Stage.svelte';
  import TopBar from '../kit/TopBar.svelte';
  import { preferences } from '../preferences.svelte';
  import PeopleButton from '../rooms/PeopleButton.svelte';
  import SettingsButton from '../settings/SettingsButton.svelte';
  import { termsText } from '../setup/terms';
  import { levelName } from '../words/rules';
  import Actions from './Actions.svelte';
  import type { Assistant } from './assistant';
  import Chat from './Chat.svelte';
  import ChatButton from './ChatButton.svelte';
  import MoveList from './MoveList.svelte';
  import PlayerCards from './PlayerCards.svelte';
  import { computerLevel, isOneScreen } from './players';
  import { sceneOf, stoneInHand } from './position';
  import Prompt from './Prompt.svelte';
  import ResultCard from './ResultCard.svelte';
  import type { Table } from './table.svelte';
  import { words } from './words';

  interface Props {
    table: Table;
    view: View;
    onleave: () => void;
    /** Takes the seat again after `table.ended`. */
    onretry: () => void;
    assistant?: Assistant;
    /** More buttons for the top bar. */
    tools?: Snippet;
    /** More buttons for the result card, and a card below it. */
    resultButtons?: Snippet;
    afterResult?: Snippet;
  }

  let { table, view, onleave, onretry, assistant, tools, resultButtons, afterResult }: Props =
    $props();

  const roomy = new LayoutQuery('(min-height: 600px) and (min-aspect-ratio: 11/10)');
  let grid = $state<Board>();
  let aim = $state.raw<Point | null>(null);

  const level = $derived(computerLevel(view));
  const shared = $derived(!isOneScreen(view) && (level === undefined || !view.you));
  const title = $derived.by(() => {
    if (shared) return words.room(view.roomId ?? '');
    return level === undefined ? words.twoPlayers : words.against(levelName(level));
  });
  const acting = $derived(view.may.act && table.live);
  const warned = $derived(preferences.warnings && acting && view.step?.kind === 'play');
  const threats = $derived(warned ? table.threats : []);
  /** Eight numbers to choose from take a phone's whole panel. */
  const crowded = $derived(
    !roomy.current && acting && view.step?.kind === 'choose' && view.step.choices.length > 4,
  );
  /** An opening's steps speak of moves by number, so the stones show theirs. */
  const inOpening = $derived(view.step !== null && view.step.kind !== 'play');
  const hinted = $derived(assistant?.hint);
  const scene: Scene = $derived({
    ...sceneOf(view, preferences.moveNumbers || inOpening),
    alerts: threats.filter(({ kind }) => kind === threats[0]?.kind).flatMap(({ points }) => points),
    discs: hinted ? [{ ...hinted, label: '✓', tone: 'best' }] : [],
  });

  function place(point: Point) {
    aim = null;
    if (table.live) table.place(point);
  }

  function onkeydown(event: KeyboardEvent) {
    const free = event.target === document.body || event.target instanceof HTMLButtonElement;
    if (free && event.key.startsWith('Arrow') && !isBusy(event)) grid?.steer(event);
  }

  $effect(() =>
    onShortcut('moveNumbers', () => (preferences.moveNumbers = !preferences.moveNumbers)),
  );
</script>

<svelte:window {onkeydown} />

{#snippet actions()}
  <div class="stack">
    {#if aim}
      {const point = $derived(aim)}
      <button class="button primary" data-testid="place" onclick={() => place(point)}>
        {words.placeAt(pointName(point, view.size))}
      </button>
    {/if}
    <Actions {table} {view} {assistant} />
  </div>
{/snippet}

<Stage bottom={view.you && !view.result && !crowded ? actions : undefined}>
  {#snippet top()}
    <TopBar {title} detail={termsText(view)} onback={onleave}>
      {@render tools?.()}
      {#if shared}
        {#if !roomy.current}<ChatButton {table} />{/if}
        <PeopleButton {table} {view} />
      {/if}
      <SettingsButton />
    </TopBar>
  {/snippet}
  {#snippet above()}<PlayerCards {table} {view} stacked={roomy.current} />{/snippet}
  {#snippet board()}
    <Board
      bind:this={grid}
      {scene}
      playing={acting ? stoneInHand(view) : null}
      onpick={view.you ? place : undefined}
      bind:aim
    />
  {/snippet}

  {#if view.result}
    <ResultCard {table} {view} result={view.result} children={resultButtons} />
    {@render afterResult?.()}
  {/if}
  <Prompt {table} {view} {onretry} threat={threats[0]} />
  <MoveList {view} />
  {#if !view.you}<p class="soft watching" data-testid="watching">{words.watching}</p>{/if}
  {#if shared && roomy.current}<div class="card stack chat"><Chat {table} /></div>{/if}
</Stage>

<style>
  .watching {
    text-align: center;
  }

  .chat {
    flex: 1.5 1 0;
    min-height: 7rem;
    padding: 0.5rem;
  }
</style>
