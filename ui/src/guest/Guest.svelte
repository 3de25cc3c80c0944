<!-- The page that a host serves to browsers. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RoomScreen from '../game/RoomScreen.svelte';
  import Page from '../kit/Page.svelte';
  import { preferences } from '../preferences.svelte';
  import Lobby from './Lobby.svelte';
  import { recall, remember } from './storage';
  import { Visit } from './visit.svelte';
  import { words } from './words';

  Object.assign(preferences, recall('preferences'));
  $effect(() => remember('preferences', $state.snapshot(preferences)));

  const visit = new Visit();
  const wake = () => document.hidden || visit.wake();

  function download(sgf: string) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([sgf], { type: 'application/x-go-sgf' }));
    link.download = `wuzi-${visit.code}.sgf`;
    link.click();
  }
</script>

<svelte:window
  onpageshow={(event) => event.persisted && wake()}
  ononline={wake}
  onhashchange={() => visit.followAddress()}
/>
<svelte:document onvisibilitychange={wake} />

<Page>
  {#if visit.table?.view}
    <RoomScreen
      table={visit.table}
      view={visit.table.view}
      onleave={() => visit.leave()}
      onretry={() => visit.retry()}
    >
      {#snippet resultButtons()}
        {#if visit.record}
          {const sgf = $derived(visit.record)}
          <button class="button" data-testid="download" onclick={() => download(sgf)}>
            <Download />{words.download}
          </button>
        {/if}
      {/snippet}
    </RoomScreen>
  {:else}
    <Lobby {visit} />
  {/if}
</Page>
