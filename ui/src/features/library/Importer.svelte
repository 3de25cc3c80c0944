<!-- Stays mounted over every screen: takes pasted games and dropped files, and shows how an import goes. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../locales/messages.svelte';
  import { imports, type Imported } from './imports.svelte';

  interface Props {
    onopen: (imported: Imported) => void;
    onlibrary: () => void;
    onbooks: () => void;
  }

  let { onopen, onlibrary, onbooks }: Props = $props();

  onMount(() => imports.watch(onopen));

  function onpaste(event: ClipboardEvent) {
    const typing = event.target instanceof Element && event.target.matches('input, textarea');
    const text = event.clipboardData?.getData('text/plain');
    if (text?.trim() && !typing && !document.querySelector('[aria-modal]')) imports.paste(text);
  }
</script>

<svelte:document {onpaste} />

{#if imports.status}
  {#await import('./ImportReport.svelte') then { default: ImportReport }}
    {#if imports.status}
      <ImportReport
        status={imports.status}
        {onopen}
        {onlibrary}
        {onbooks}
        onclose={() => (imports.status = null)}
      />
    {/if}
  {/await}
{/if}

{#if imports.hovering}<div data-testid="drop-here">{t('library-drop-here')}</div>{/if}

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: 0.75rem;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 1.125rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: calc(1.25 * var(--text));
    font-weight: 600;
    opacity: 0.94;
    pointer-events: none;
  }
</style>
