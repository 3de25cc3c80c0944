<!-- One player: who they are, whether it is their turn, and their clock. -->
<script lang="ts">
  import type { State } from '../../backend/generated/types';
  import type { Color } from '../../board/scene';
  import StoneIcon from '../../kit/StoneIcon.svelte';
  import { t } from '../../locales/messages.svelte';
  import { levelName } from '../rules/levels';
  import { isMove } from './acts';
  import Clock from './Clock.svelte';
  import { isOneScreen, nameOf, ownColor, presenceOf } from './players';
  import type { RoomClient } from './roomClient.svelte';

  interface Props {
    client: RoomClient;
    view: State;
    color: Color;
    /** Half a row, one player's own side of the screen, or a whole row with room to spare. */
    size: 'half' | 'side' | 'roomy';
  }

  let { client, view, color, size }: Props = $props();

  const own = $derived(ownColor(view));
  const clock = $derived(client.clockOf(color));
  const stoneRem = $derived({ half: clock ? 0.875 : 1.375, side: 1.375, roomy: 1.875 }[size]);

  function status(): string {
    const player = view.players[color];
    const presence = presenceOf(view, color);
    if (!player || !presence) return '';
    const isWinner = view.result?.winner === color;
    // Out of touch with the host, nothing is known of the others.
    if (client.hasEnded || (!client.isOnline && color !== own)) {
      return isWinner ? t('game-winner') : t(`color-${color}`);
    }
    if (presence !== 'online') {
      const away = t(`game-presence-${presence}`);
      return isWinner ? `${t('game-winner')} · ${away}` : away;
    }
    if (isWinner) return t('game-winner');
    if (color === own && client.waiting.some(isMove)) return t('game-sending');
    if (view.toAct === color) {
      return color === own
        ? t('game-your-turn')
        : isOneScreen(view)
          ? t('game-to-move')
          : t('game-thinking');
    }
    if (player.computer) return player.name ? '' : levelName(player.computer.level);
    if (isOneScreen(view)) return '';
    return color === own ? t(`color-${color}`) : t('game-presence-online');
  }
</script>

<div
  class={['card', size, { urgent: view.toAct === color, timed: clock }]}
  role="group"
  aria-label={t(`color-${color}`)}
  data-testid="player-{color}"
>
  <span class="stone"><StoneIcon {color} rem={stoneRem} /></span>
  <strong class="one-line"><bdi>{nameOf(view, color)}</bdi></strong>
  <span class="soft one-line status">{status()}</span>
  {#if clock}<span class="time"><Clock {...clock} /></span>{/if}
</div>

<style>
  .card {
    --clock-size: calc(1.625 * var(--text));
    display: grid;
    flex: none;
    grid-template: 'stone name time' auto 'stone status time' auto / auto minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    min-height: 3.125rem;
    padding: 0 0.5rem;
    line-height: 1.3;
  }

  .stone {
    display: flex;
    grid-area: stone;
    margin-right: 0.4rem;
  }

  strong {
    grid-area: name;
  }

  .status {
    grid-area: status;
  }

  .time {
    grid-area: time;
    padding-left: 0.25rem;
    white-space: nowrap;
  }

  .roomy {
    min-height: 3.875rem;
    padding: 0 1rem;
  }

  .roomy .stone {
    margin-right: 0.75rem;
  }

  /* A narrow card keeps its first line for the name. */
  .half.timed,
  :global(.large-text) .timed {
    --clock-size: calc(0.9375 * var(--text));
    grid-template-areas: 'stone name name' 'status status time';
  }

  /* The same height with a status as without, so that the buttons below stay put. */
  :global(.large-text) .card {
    min-height: calc(2.5 * var(--text));
  }

  /* On its side, a phone leaves a player who sits opposite only a narrow column. */
  @media (min-width: 540px) and (min-aspect-ratio: 11/10) {
    .side.timed,
    :global(.large-text) .side.timed {
      grid-template:
        'stone name' auto 'status status' minmax(1.2em, auto)
        'time time' auto / auto minmax(0, 1fr);
      padding-block: 0.25rem;
    }

    .side .time {
      padding: 0;
    }
  }
</style>
