<!-- The shortcuts that belong to the window, whatever screen it shows. -->
<script lang="ts">
  import { report } from '../app/problems';
  import { onShortcut } from '../kit/shortcuts';
  import { commands as library } from '../library/commands';
  import { desktop } from './commands';

  $effect(() => onShortcut('openFile', () => library.importFiles().catch(report)));
  $effect(() => onShortcut('fullScreen', () => desktop.toggleFullScreen().catch(report)));
  $effect(() => onShortcut('quit', () => desktop.quit().catch(report)));

  /** The webview's menu offers Back and Reload, except on text, where it offers Copy and Paste. */
  function oncontextmenu(event: MouseEvent) {
    const inField = event.target instanceof Element && event.target.matches('input, textarea');
    if (!inField && getSelection()?.isCollapsed !== false && !import.meta.env.DEV)
      event.preventDefault();
  }
</script>

<svelte:window {oncontextmenu} />
