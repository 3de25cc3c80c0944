<!-- The club, for a projector: the way in, the live boards and the results. On a phone they run down the page. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { MediaQuery } from 'svelte/reactivity';
  import * as commands from '../../backend/generated/commands';
  import type { ClubView } from '../../backend/generated/types';
  import { hasMouse } from '../../kit/device';
  import IconButton from '../../kit/IconButton.svelte';
  import Question from '../../kit/Question.svelte';
  import TopBar from '../../kit/TopBar.svelte';
  import { t } from '../../locales/messages.svelte';
  import { showProblem } from '../problems/problems.svelte';
  import ConnectionHelp from '../rooms/ConnectionHelp.svelte';
  import Boards from './Boards.svelte';
  import { club } from './club.svelte';
  import Results from './Results.svelte';
  import Standings from './Standings.svelte';
  import { summaryOf } from './summary';
  import WayIn from './WayIn.svelte';

  let { view }: { view: ClubView } = $props();

  const wide = new MediaQuery('(min-width: 720px) and (min-height: 480px)');
  let stopping = $state(false);
  let showsStandings = $state(false);

  const isEmpty = $derived(view.boards.length === 0);
</script>

<main data-testid="club" class={{ wide: wide.current, empty: isEmpty }}>
  <TopBar title={t('club-title')} detail={summaryOf(view)} onback={() => (club.inSight = false)}>
    {#if view.standings.length > 0}
      <IconButton
        icon={ListOrdered}
        label={t('club-standings')}
        name="standings"
        onclick={() => (showsStandings = true)}
      />
    {/if}
    {#if hasMouse()}
      <IconButton
        icon={Maximize}
        label={t('app-shortcut-fullScreen')}
        name="full-screen"
        onclick={() => commands.toggleFullScreen().catch(showProblem)}
      />
    {/if}
    <button class="button quiet" data-testid="stop-club" onclick={() => (stopping = true)}>
      {t('club-stop')}
    </button>
  </TopBar>
  <div class="body">
    <div class="way-in"><WayIn invitations={view.invitations} /></div>
    {#if isEmpty}
      <section class="stack steps">
        <h2>{t('club-welcome')}</h2>
        <ol class="stack">
          <li>{t('club-step-wifi')}</li>
          <li>{t('club-step-scan')}</li>
          <li>{t('club-step-play')}</li>
        </ol>
        <ConnectionHelp label={t('room-nobody-can-join')} />
      </section>
    {:else}
      <div class="boards"><Boards boards={view.boards} fit={wide.current} /></div>
    {/if}
    {#if !isEmpty || view.results.length > 0}
      <div class="results"><Results results={view.results} /></div>
    {/if}
  </div>
</main>

{#if showsStandings}
  <Standings standings={view.standings} onclose={() => (showsStandings = false)} />
{:else if stopping}
  <Question
    title={t('club-stop-title')}
    detail={t('club-stop-detail')}
    yes={t('club-stop')}
    no={t('cancel')}
    onyes={() => club.stop()}
    onclose={() => (stopping = false)}
  />
{/if}

<style>
  main {
    --side: min(15rem, 58vh);
    display: flex;
    flex-direction: column;
    height: 100%;
    padding-top: 0.25rem;
  }

  main > :global(header) {
    flex: none;
    padding-inline: 0.25rem 0.75rem;
  }

  .body {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1rem;
    min-height: 0;
    padding: 0.25rem 1rem 1rem;
    overflow-y: auto;
  }

  /* On a phone the results come first, or they would lie beneath fifty boards. */
  .boards,
  .steps {
    order: 1;
  }

  .results {
    display: flex;
    flex-direction: column;
    max-height: calc(9 * var(--text));
  }

  .steps ol {
    padding-left: 1.5em;
    list-style: decimal;
  }

  .steps h2 {
    font-size: 1.4em;
  }

  .wide {
    --side: min(40vh, 23vw);
  }

  .wide .body {
    grid-template: 'way-in boards' auto 'results boards' minmax(0, 1fr) / var(--side) minmax(
        0,
        1fr
      );
    gap: 0.625rem 1.25rem;
  }

  .wide .way-in {
    grid-area: way-in;
  }

  .wide .boards {
    display: flex;
    grid-area: boards;
    min-height: 0;
  }

  .wide .results {
    grid-area: results;
    min-height: 0;
    max-height: none;
  }

  .wide.empty {
    --side: min(62vh, 42vw);
  }

  .wide.empty .body {
    grid-template-areas: 'way-in steps' 'way-in results';
    grid-template-rows: minmax(auto, 1fr) minmax(0, auto);
    grid-template-columns: var(--side) minmax(0, 26rem);
    justify-content: center;
    column-gap: 5vw;
  }

  .wide.empty .way-in,
  .wide .steps {
    align-self: center;
  }

  .wide .steps {
    grid-area: steps;
    gap: 1rem;
    font-size: calc(1.25 * var(--text));
  }

  .wide.empty .results {
    max-height: 30vh;
  }
</style>
