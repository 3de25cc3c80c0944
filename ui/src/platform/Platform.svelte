<!-- Fits the page to its device, and tells Rust when to rest. It draws nothing. -->
<script lang="ts">
  import { report } from '../app/problems';
  import { session } from '../app/session.svelte';
  import { setForeground } from './commands';
  import Desktop from './Desktop.svelte';
  import { phoneSystem } from './system';

  let visibility = $state(document.visibilityState);

  const visible = $derived(visibility === 'visible');
  const overWifi = $derived(session.seating?.mode === 'host' || session.seating?.mode === 'guest');
  // A phone is about to freeze the app. A minimised window runs on, and someone else may be waiting on its game.
  const active = $derived(visible || (overWifi && !phoneSystem()));

  $effect(() => void setForeground(active).catch(report));
</script>

<svelte:document onvisibilitychange={() => (visibility = document.visibilityState)} />

{#if phoneSystem()}
  {#await import('./Phone.svelte') then { default: Phone }}<Phone {visible} />{/await}
{:else}
  <Desktop />
{/if}
