<!-- What can be done with the book that is open. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Merge from '@lucide/svelte/icons/merge';
  import { untrack } from 'svelte';
  import type { StudyView, BookView } from '../../backend/generated/types';
  import { pointName } from '../../board/notation';
  import { copyText } from '../../kit/clipboard';
  import Switch from '../../kit/Switch.svelte';
  import { t } from '../../locales/messages.svelte';
  import BookPicker from '../books/BookPicker.svelte';
  import BookSheet from '../books/BookSheet.svelte';
  import type { Send } from './screenChannel.svelte';

  interface Props {
    view: StudyView;
    book: BookView;
    send: Send;
    onclose: () => void;
  }

  let { view, book, send, onclose }: Props = $props();

  /** The sheet saves its title as it goes, which may be after the view has. */
  const card = untrack(() => book.card);
  let picking = $state(false);

  function merge(bookId: string) {
    send({ kind: 'merge', source: { kind: 'book', bookId } });
    onclose();
  }

  function copyMoves() {
    const played = view.line.slice(0, view.number);
    void copyText(
      played.map(({ point }) => (point ? pointName(point, view.diagram.size) : 'pass')).join(' '),
    );
    onclose();
  }
</script>

{#if picking}
  <BookPicker
    title={t('book-merge')}
    except={card.bookId}
    onpick={merge}
    onclose={() => (picking = false)}
  />
{:else}
  <BookSheet {card} onchange={() => send({ kind: 'refresh' })} {onclose}>
    <Switch
      name="recording"
      label={t('book-record')}
      detail={t('book-record-detail')}
      bind:checked={() => book.isRecording, (on) => send({ kind: 'record', on })}
    />
    <div class="buttons">
      <button class="button" data-testid="merge" onclick={() => (picking = true)}>
        <Merge />{t('book-merge')}
      </button>
      <button
        class="button"
        disabled={view.number === 0}
        data-testid="copy-moves"
        onclick={copyMoves}
      >
        <Copy />{t('book-copy-moves')}
      </button>
    </div>
  </BookSheet>
{/if}
