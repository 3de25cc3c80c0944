<!-- One book in a list. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { Snippet } from 'svelte';
  import type { BookCard } from '../../backend/generated/types';
  import { bookFacts, bookTitle } from './shelf.svelte';

  let { card, onclick, children }: { card: BookCard; onclick: () => void; children?: Snippet } =
    $props();
</script>

<li class="card" data-testid="book">
  <button class="row grow" data-testid="open-book" {onclick}>
    <BookOpen />
    <span class="grow">
      <strong class="one-line">{bookTitle(card)}</strong>
      <span class="soft one-line">{bookFacts(card)}</span>
    </span>
  </button>
  {@render children?.()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding: 0 0.125rem 0 0;
  }

  button {
    gap: 0.75rem;
    padding: 0.625rem 0.875rem;
    border-radius: var(--radius);
    text-align: start;
  }

  button > :global(svg) {
    flex: none;
    color: var(--accent);
  }
</style>
