<!-- A room before its second player has come. -->
<script lang="ts">
  import type { View } from '../bindings';
  import type { Table } from '../game/table.svelte';
  import { words as gameWords } from '../game/words';
  import Screen from '../kit/Screen.svelte';
  import { termsText } from '../setup/terms';
  import Invite from './Invite.svelte';
  import Trouble from './Trouble.svelte';
  import { roomWords as words } from './words';

  let { table, view, onleave }: { table: Table; view: View; onleave: () => void } = $props();

  const facts = $derived([
    termsText(view),
    ...(view.spectators.length ? [words.spectators(view.spectators.length)] : []),
  ]);
</script>

<Screen title={gameWords.room(view.roomId ?? '')} detail={facts.join(' · ')} onback={onleave}>
  <div class="stack waiting" data-testid="waiting">
    <div class="stack intro">
      <h2>{words.waiting}</h2>
      <p class="soft">{words.howToJoin}</p>
    </div>
    <Invite {table} {view} />
    <div class="intro">
      <Trouble label={words.nobodyCanJoin} />
    </div>
  </div>
</Screen>

<style>
  .waiting {
    gap: clamp(0.5rem, 9vh - 3rem, 2rem);
    margin: auto 0;
  }

  .intro {
    gap: 0.25rem;
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    font-size: clamp(1.25rem, 3.6vh, 1.875rem);
  }
</style>
