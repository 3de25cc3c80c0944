<!-- Adds someone to the device or, given a person, renames or removes them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import * as commands from '../../backend/generated/commands';
  import { NAME_CHARS } from '../../backend/generated/presets';
  import type { Person } from '../../backend/generated/types';
  import Question from '../../kit/Question.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { t } from '../../locales/messages.svelte';
  import { problemText, showProblem } from '../problems/problems.svelte';
  import { learner, personName } from './learner.svelte';

  interface Props {
    person: Person | null;
    mayRemove: boolean;
    /** The person who was added is now the current one. */
    onadded: () => void;
    onclose: () => void;
  }

  let { person, mayRemove, onadded, onclose }: Props = $props();

  let name = $state(untrack(() => person?.name ?? ''));
  let problem = $state('');
  let removing = $state(false);
  let isSaving = false;

  async function save(event: Event) {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    try {
      if (person) {
        await commands.renamePerson(person.id, name);
        await learner.refreshOverview();
        onclose();
      } else {
        await learner.switchTo(await commands.addPerson(name));
        onadded();
      }
    } catch (error) {
      problem = problemText(error);
    }
    isSaving = false;
  }

  function remove({ id }: Person) {
    commands
      .removePerson(id)
      .then(() => learner.refreshOverview())
      .catch(showProblem);
  }
</script>

{#if removing && person}
  <Question
    title={t('people-remove-title', { name: personName(person) })}
    detail={t('people-remove-detail')}
    yes={t('people-remove')}
    no={t('cancel')}
    onyes={() => remove(person)}
    {onclose}
  />
{:else}
  <Sheet title={person ? personName(person) : t('people-add')} {onclose}>
    <form class="stack" onsubmit={save}>
      <label class="labelled">
        <span class="heading">{t('people-name')}</span>
        <input
          class="field"
          data-testid="person-name"
          data-autofocus
          maxlength={NAME_CHARS}
          autocomplete="off"
          bind:value={name}
        />
      </label>
      {#if problem}<p role="alert" data-testid="person-problem">{problem}</p>{/if}
    </form>
    {#snippet footer()}
      {#if mayRemove}
        <button class="button" data-testid="remove-person" onclick={() => (removing = true)}>
          {t('people-remove')}
        </button>
      {/if}
      <button class="button primary" data-testid="save-person" onclick={save}>
        {person ? t('library-save') : t('people-add')}
      </button>
    {/snippet}
  </Sheet>
{/if}
