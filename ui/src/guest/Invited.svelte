<!-- What an invitation's link opens: the room, a name, and one button. -->
<script lang="ts">
  import { words as gameWords } from '../game/words';
  import StoneIcon from '../kit/StoneIcon.svelte';
  import { roomWords } from '../rooms/words';
  import NameField from '../settings/NameField.svelte';
  import { termsText } from '../setup/terms';
  import type { Visit } from './visit.svelte';
  import { words } from './words';

  let { visit }: { visit: Visit } = $props();

  const room = $derived(visit.rooms?.find(({ roomId }) => roomId === visit.code));
  const full = $derived(room?.full ?? visit.refusal?.code === 'room_full');
  const facts = $derived([room?.name, gameWords.room(visit.code), room && termsText(room)]);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    visit.join(visit.code, full);
  }
</script>

<form class="stack" {onsubmit}>
  <div class="stack intro">
    <div class="row">
      {#each { length: 5 }, index (index)}
        <StoneIcon color={index % 2 ? 'white' : 'black'} rem={2.125} />
      {/each}
    </div>
    <h2>{words.invited}</h2>
    <p class="soft">{facts.filter(Boolean).join(' · ')}</p>
  </div>
  <NameField />
  <div class="buttons">
    {#if !full}
      <button
        type="button"
        class="button"
        data-testid="watch"
        onclick={() => visit.join(visit.code, true)}
      >
        {roomWords.watch}
      </button>
    {/if}
    <button class="button primary main" data-testid={full ? 'watch' : 'join'}>
      {full ? roomWords.watch : roomWords.join}
    </button>
  </div>
  {#if visit.canCreate}
    <button type="button" class="button quiet" onclick={() => visit.leave()}>
      {words.otherRooms}
    </button>
  {/if}
</form>

<style>
  form {
    gap: 0.875rem;
    margin: auto 0;
    padding-bottom: 10vh;
  }

  .intro {
    align-items: center;
    text-align: center;
  }

  h2 {
    margin-top: 0.5rem;
    font-size: 1.5rem;
  }

  .main {
    flex-grow: 3;
  }
</style>
