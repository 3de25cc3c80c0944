<!-- Chooses between Wuzi and the engines that the user has added, and adds or forgets one. Desktops only. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import * as commands from '../../backend/generated/commands';
  import IconButton from '../../kit/IconButton.svelte';
  import Select from '../../kit/Select.svelte';
  import { t } from '../../locales/messages.svelte';
  import { phoneSystem } from '../platform/system';
  import { problemText, showProblem } from '../problems/problems.svelte';

  /** Null is Wuzi. */
  let { engine = $bindable() }: { engine: string | null } = $props();

  let names = $state.raw<string[]>([]);
  let adding = $state(false);
  let failure = $state('');

  async function refresh() {
    names = await commands.listEngines();
    if (engine !== null && !names.includes(engine)) engine = null;
  }

  async function add() {
    if (adding) return;
    [adding, failure] = [true, ''];
    try {
      engine = (await commands.addEngine()) ?? engine;
      await refresh();
    } catch (error) {
      failure = problemText(error);
    }
    adding = false;
  }

  function remove() {
    if (engine !== null) commands.removeEngine(engine).then(refresh).catch(showProblem);
  }

  onMount(() => void refresh().catch(showProblem));
</script>

{#if !phoneSystem()}
  <div class="stack">
    <div class="row">
      <div class="grow">
        <Select
          name="engine"
          label={t('engine-label')}
          values={['', ...names]}
          text={(name) => name || t('engine-wuzi')}
          bind:value={() => engine ?? '', (name) => (engine = name || null)}
        />
      </div>
      {#if engine !== null}
        <IconButton icon={Trash} label={t('engine-remove')} name="remove-engine" onclick={remove} />
      {/if}
      <button class="button" disabled={adding} data-testid="add-engine" onclick={add}>
        <Plus />{t('engine-add')}
      </button>
    </div>
    {#if failure}
      <p class="selectable" role="alert" data-testid="engine-failure">{failure}</p>
    {:else if names.length === 0}
      <p class="soft">{t('engine-about')}</p>
    {/if}
  </div>
{/if}

<style>
  .row {
    align-items: end;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
