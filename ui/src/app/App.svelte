<!-- The app's window: whichever screen is on top. -->
<script lang="ts">
  import Page from '../kit/Page.svelte';
  import Home from '../home/Home.svelte';
  import { currentScreen } from './navigation.svelte';

  const top = $derived(currentScreen());
</script>

<Page>
  {#key top}
    {#if top}<top.Screen {...top.props} />{:else}<Home />{/if}
  {/key}
</Page>
