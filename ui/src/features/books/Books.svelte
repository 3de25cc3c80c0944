<!-- The user's opening books, and the ways to get one. -->
<script lang="ts">
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { onMount } from 'svelte';
  import * as commands from '../../backend/generated/commands';
  import type { BookCard } from '../../backend/generated/types';
  import IconButton from '../../kit/IconButton.svelte';
  import Nothing from '../../kit/Nothing.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { t } from '../../locales/messages.svelte';
  import { showProblem } from '../problems/problems.svelte';
  import BookRow from './BookRow.svelte';
  import BookSheet from './BookSheet.svelte';
  import NewBookSheet from './NewBookSheet.svelte';
  import { bookTitle, shelf } from './shelf.svelte';

  let { onopen, onclose }: { onopen: (bookId: string) => void; onclose: () => void } = $props();

  /** It outlasts its sheet, which saves as it goes. */
  let chosen = $state.raw<BookCard>();
  let sheet = $state<'book' | 'new' | null>(null);

  onMount(() => void shelf.refresh());
</script>

<Screen title={t('book-heading')} onback={onclose}>
  <div class="buttons">
    <button class="button" data-testid="new-book" onclick={() => (sheet = 'new')}>
      <Plus />{t('book-new')}
    </button>
    <button
      class="button"
      data-testid="import-book"
      onclick={() => commands.importFiles().catch(showProblem)}
    >
      <FolderOpen />{t('book-import')}
    </button>
  </div>
  {#if shelf.books?.length === 0}
    <Nothing heading={t('book-none')} data-testid="no-books">
      <p class="soft">{t('book-about')}</p>
    </Nothing>
  {:else if shelf.books}
    <ul class="stack">
      {#each shelf.books as card (card.bookId)}
        <BookRow {card} onclick={() => onopen(card.bookId)}>
          <IconButton
            icon={EllipsisVertical}
            label={t('library-actions-for', { game: bookTitle(card) })}
            name="book-actions"
            onclick={() => ([chosen, sheet] = [card, 'book'])}
          />
        </BookRow>
      {/each}
    </ul>
  {/if}
</Screen>

{#if sheet === 'new'}
  <NewBookSheet oncreated={onopen} onclose={() => (sheet = null)} />
{:else if sheet && chosen}
  <BookSheet
    card={chosen}
    mayDelete
    onchange={() => shelf.refresh()}
    onclose={() => (sheet = null)}
  />
{/if}
