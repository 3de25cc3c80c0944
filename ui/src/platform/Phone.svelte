<!-- What a phone adds: haptics, a screen that stays awake in a game, and whatever its system needs. -->
<script lang="ts">
  import { currentScreen } from '../app/navigation.svelte';
  import { report } from '../app/problems';
  import { session } from '../app/session.svelte';
  import { buzzWith } from '../feedback/feedback';
  import Android from './Android.svelte';
  import { phone } from './commands';
  import Ios from './Ios.svelte';
  import { phoneSystem } from './system';

  let { visible }: { visible: boolean } = $props();

  const inGame = $derived(session.seating?.view.result === null && !currentScreen());

  buzzWith((event) => void phone.buzz(event).catch(report));
  $effect(() => void phone.keepAwake(inGame).catch(report));
</script>

{#if phoneSystem() === 'android'}<Android {visible} />{:else}<Ios />{/if}
