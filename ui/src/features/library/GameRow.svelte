<!-- One game in the list: its last position, its players and how it ended. -->
<script lang="ts">
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import type { GameCard } from '../../backend/generated/types';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import StoneIcon from '../../kit/StoneIcon.svelte';
  import { t } from '../../locales/messages.svelte';
  import { facts, headline, sceneOf, standing } from './cards';
  import { listing } from './listing.svelte';

  interface Props {
    card: GameCard;
    onopen: (gameId: string) => void;
    onresume?: (gameId: string) => void;
    onmore?: () => void;
  }

  let { card, onopen, onresume, onmore }: Props = $props();

  function open() {
    if (onmore) listing.opened = card.gameId;
    onopen(card.gameId);
  }

  function returnTo(button: HTMLElement) {
    if (listing.opened !== card.gameId) return;
    listing.opened = null;
    button.scrollIntoView({ block: 'center' });
    button.focus();
  }
</script>

<li class="card" data-testid="game">
  <button class="row grow" data-testid="open" onclick={open} {@attach returnTo}>
    <Thumbnail scene={sceneOf(card)} rem={4.25} />
    <span class="grow">
      <strong class="one-line">{headline(card)}</strong>
      <span class="row standing">
        {#if card.result}<StoneIcon color={card.result.winner} rem={0.75} />{/if}
        <span class="one-line grow">{standing(card)}</span>
      </span>
      <span class="soft one-line">{facts(card)}</span>
    </span>
  </button>
  {#if onresume && card.mayResume && card.started !== null}
    <button class="button resume" data-testid="resume" onclick={() => onresume(card.gameId)}>
      {t('library-resume')}
    </button>
  {/if}
  {#if onmore}
    <IconButton
      icon={EllipsisVertical}
      label={t('library-actions-for', { game: headline(card) })}
      name="game-actions"
      onclick={onmore}
    />
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    min-width: 0;
    padding: 0 0.125rem 0 0;
  }

  li > .row {
    gap: 0.75rem;
    padding: 0.5rem;
    border-radius: var(--radius);
    text-align: start;
  }

  .standing {
    gap: 0.375rem;
    font-size: calc(0.875 * var(--text));
  }

  :global(.large-text) li > .row > .grow {
    flex-basis: 100%;
  }

  @media (hover: hover) {
    li:hover {
      border-color: var(--strong-line);
    }
  }

  /* On a phone the row has no room for it, and the game's sheet offers it. */
  @media (max-width: 479px) {
    .resume {
      display: none;
    }
  }
</style>
