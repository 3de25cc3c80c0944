<!-- Asks which book. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { onMount } from 'svelte';
  import type { Rule } from '../../backend/generated/types';
  import Sheet from '../../kit/Sheet.svelte';
  import { t } from '../../locales/messages.svelte';
  import BookRow from './BookRow.svelte';
  import NewBookSheet from './NewBookSheet.svelte';
  import { shelf } from './shelf.svelte';

  interface Props {
    title: string;
    except?: string;
    /** Offers a new book too, with this title and rule at first. */
    suggested?: { title: string; rule: Rule };
    onpick: (bookId: string) => void;
    onclose: () => void;
  }

  let { title, except, suggested, onpick, onclose }: Props = $props();

  let naming = $state(false);

  const books = $derived(shelf.books?.filter(({ bookId }) => bookId !== except));

  onMount(() => void shelf.refresh());
</script>

{#if naming}
  <NewBookSheet {suggested} oncreated={onpick} onclose={() => (naming = false)} />
{:else}
  <Sheet {title} {onclose}>
    {#if books?.length}
      <ul class="stack">
        {#each books as card (card.bookId)}
          <BookRow {card} onclick={() => onpick(card.bookId)} />
        {/each}
      </ul>
    {:else if books && !suggested}
      <p class="soft">{t('book-no-other')}</p>
    {/if}
    {#if suggested}
      <button class="button" data-testid="new-book" onclick={() => (naming = true)}>
        <Plus />{t('book-new')}
      </button>
    {/if}
  </Sheet>
{/if}
