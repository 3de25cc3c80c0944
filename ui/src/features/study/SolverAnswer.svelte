<!-- The solver's answer in words. The board shows it too. -->
<script lang="ts">
  import type { Answer, Color, Point, Question } from '../../backend/generated/types';
  import { pointName } from '../../board/notation';
  import { t } from '../../locales/messages.svelte';
  import { opposite } from '../game/players';
  import { winText } from './reasons';

  interface Props {
    question: Question;
    /** Null while the solver thinks. */
    answer: Answer | null;
    mover: Color;
    size: number;
    /** Plays a line out on the board. */
    onshow: (moves: Point[], first: Color) => void;
  }

  let { question, answer, mover, size, onshow }: Props = $props();

  const names = (points: Point[]) => points.map((point) => pointName(point, size)).join(' ');
  const movesIn = (line: Point[]) => Math.ceil(line.length / 2);
  const win = (line: Point[], isByFours: boolean) =>
    isByFours
      ? winText({ means: 'fours', moves: movesIn(line) })
      : t('solver-win-by-threats', { moves: movesIn(line) });
</script>

{#snippet line(text: string, moves: Point[], first: Color)}
  <button data-testid="solver-line" onclick={() => onshow(moves, first)}>
    <strong>{text}</strong>
    <span class="soft">{names(moves)}</span>
  </button>
{/snippet}

<div role="status" data-testid="answer" data-kind={answer?.kind}>
  {#if !answer}
    <p class="soft">{t('game-thinking')}</p>
  {:else if answer.kind === 'win'}
    {@render line(
      t('solver-has', { color: mover, win: win(answer.line, question === 'fours') }),
      answer.line,
      mover,
    )}
  {:else if answer.kind === 'no_win'}
    <p>
      {t(`solver-none-${question}`, { color: question === 'defences' ? opposite(mover) : mover })}
    </p>
  {:else if answer.kind === 'unknown'}
    <p>{t('solver-unknown')}</p>
  {:else}
    {const { threat, isByFours, holding, unsettled, delaying } = $derived(answer)}
    {@render line(
      t('solver-threatens', { color: opposite(mover), win: win(threat, isByFours) }),
      threat,
      opposite(mover),
    )}
    {#if holding.length > 0}
      <p>{t('solver-holding', { moves: names(holding) })}</p>
    {:else if unsettled.length === 0}
      <p>{t('solver-lost')}</p>
    {/if}
    {#if delaying.length > 0}<p class="soft">
        {t('solver-delaying', { moves: names(delaying) })}
      </p>{/if}
    {#if unsettled.length > 0}<p class="soft">
        {t('solver-unsettled', { count: unsettled.length })}
      </p>{/if}
  {/if}
</div>

<style>
  div {
    padding: 0.25rem 0.625rem 0.25rem 0;
  }

  button {
    display: grid;
    align-content: center;
    width: 100%;
    min-height: var(--touch);
    text-align: start;
  }
</style>
