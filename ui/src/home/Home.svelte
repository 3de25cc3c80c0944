<!-- The first screen. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { pointsNamed } from '../board/notation';
  import { stonesOf } from '../board/scene';
  import Stage from '../kit/Stage.svelte';
  import TopBar from '../kit/TopBar.svelte';
  import { basic } from '../words/basic';

  const stones = stonesOf(pointsNamed('h8 i9 g9 i7 i8 j8 h10 k7 l6 h9 f8 g8 i11', 15));
</script>

<Stage>
  {#snippet top()}<TopBar title={basic.appName} />{/snippet}
  {#snippet board()}<Board scene={{ size: 15, stones }} />{/snippet}
  <p class="soft">{basic.home}</p>
</Stage>
