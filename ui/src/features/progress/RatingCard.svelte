<!-- One rating, with a graph of how it came about. -->
<script lang="ts">
  import type { RatingView } from '../../backend/generated/types';
  import { languageTag, t } from '../../locales/messages.svelte';

  interface Props {
    /** The test id. */
    name: string;
    title: string;
    track: RatingView;
    /** What it rests on, or how to earn one. */
    detail: string;
  }

  let { name, title, track, detail }: Props = $props();

  /** The graph's top and bottom are multiples of this. */
  const STEP = 100;

  const ratings = $derived(track.points.map(({ rating }) => rating));
  const low = $derived(Math.ceil(Math.min(...ratings) / STEP - 1) * STEP);
  const high = $derived(Math.floor(Math.max(...ratings) / STEP + 1) * STEP);
  const line = $derived(
    ratings
      .map((rating, index) => {
        const [x, y] = [index / (ratings.length - 1), (high - rating) / (high - low)];
        return `${100 * x},${100 * y}`;
      })
      .join(' '),
  );
  const dateOf = (index: number) =>
    new Date(track.points[index]?.at ?? 0).toLocaleDateString(languageTag(), {
      month: 'short',
      day: 'numeric',
    });
</script>

<section class="card stack" data-testid={name}>
  <div class="row">
    <div class="grow">
      <h2>{title}</h2>
      <p class="soft">{detail}</p>
    </div>
    {#if track.count > 0}
      <strong data-testid="rating">{track.rating}{track.isProvisional ? '?' : ''}</strong>
    {/if}
  </div>
  {#if ratings.length > 1}
    {const ends = $derived({ first: `${ratings[0]}`, last: `${track.rating}` })}
    <div
      class="graph soft"
      data-testid="rating-graph"
      role="img"
      aria-label={t('progress-graph', ends)}
    >
      <div class="scale"><span>{high}</span><span>{low}</span></div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points="0,100 {line} 100,100" />
        <polyline points={line} />
      </svg>
      <div class="dates"><span>{dateOf(0)}</span><span>{dateOf(ratings.length - 1)}</span></div>
    </div>
    {#if track.isProvisional}<p class="soft">{t('progress-provisional')}</p>{/if}
  {/if}
</section>

<style>
  strong {
    font-size: calc(1.75 * var(--text));
    font-variant-numeric: tabular-nums;
  }

  .graph {
    display: grid;
    grid-template: 6rem auto / auto minmax(0, 1fr);
    gap: 0.125rem 0.5rem;
  }

  .scale,
  .dates {
    display: flex;
    justify-content: space-between;
  }

  .scale {
    flex-direction: column;
    line-height: 1;
    text-align: right;
  }

  .dates {
    grid-column: 2;
  }

  svg {
    width: 100%;
    height: 100%;
    border-block: 1px solid var(--line);
  }

  polygon {
    fill: var(--accent-wash);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>
