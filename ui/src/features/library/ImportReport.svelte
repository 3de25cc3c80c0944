<!-- An import's progress, with Cancel; then what was added, and what was skipped and why. -->
<script lang="ts">
  import * as commands from '../../backend/generated/commands';
  import type { FileFault, ImportStatus } from '../../backend/generated/types';
  import Select from '../../kit/Select.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { listOf, t } from '../../locales/messages.svelte';
  import { problemText, showProblem } from '../problems/problems.svelte';
  import { causeText, placeText } from './faults';
  import { imports, type Imported } from './imports.svelte';
  import { listing } from './listing.svelte';

  interface Props {
    status: ImportStatus;
    onopen: (imported: Imported) => void;
    onbooks: () => void;
    onlibrary: () => void;
    onclose: () => void;
  }

  let { status, onopen, onbooks, onlibrary, onclose }: Props = $props();

  /** By their standard names, which the back end reports too. */
  const SCRIPTS = {
    GBK: 'simplified',
    Big5: 'traditional',
    Shift_JIS: 'japanese',
    'EUC-JP': 'japanese',
    'EUC-KR': 'korean',
    'windows-1251': 'cyrillic',
    'KOI8-R': 'cyrillic',
    'windows-1252': 'western',
    'windows-1250': 'central',
    'windows-1257': 'baltic',
    'windows-1254': 'turkish',
    'windows-1258': 'vietnamese',
    'UTF-8': 'unicode',
  } as const;

  const { report, finished, problem, progress, encoding } = $derived(status);
  const games = $derived(report.added + report.duplicates);
  const found = $derived(games + report.books.length);
  const title = $derived.by(() => {
    if (!finished) return t('library-importing');
    if (report.cancelled) return t('library-cancelled');
    return found + report.people > 0 ? t('library-imported') : t('library-import-failed');
  });
  const counts = $derived(
    [
      report.added > 0 && t('library-added', { count: report.added }),
      report.duplicates > 0 && t('library-duplicates', { count: report.duplicates }),
      report.books.length > 0 && t('library-books', { count: report.books.length }),
      report.people > 0 && t('library-people', { count: report.people }),
      report.failed > 0 && t('library-failed', { count: report.failed }),
    ].filter((count) => count !== false),
  );

  const cancel = () => void commands.cancelImport().catch(showProblem);

  function encodingText(name: string) {
    const script = Object.entries(SCRIPTS).find(([known]) => known === name)?.[1];
    return script ? `${t(`library-script-${script}`)} (${name})` : name;
  }

  function look() {
    if (found === 1 && report.gameId) {
      onopen({ gameId: report.gameId });
    } else if (found === 1 && report.books[0]) {
      onopen({ bookId: report.books[0].bookId });
    } else if (games === 0) {
      onbooks();
    } else {
      listing.showAll();
      onlibrary();
    }
    onclose();
  }
</script>

{#snippet faults(heading: string, listed: FileFault[], count: number)}
  {#if count > 0}
    <section class="stack">
      <h3 class="heading">{heading}</h3>
      <ul class="card selectable">
        {#each listed as fault, index (index)}
          <li data-testid="fault">
            <span class="soft">{placeText(fault)}</span><br />{causeText(fault.fault.cause)}
            {#if fault.file === null && fault.fault.cause.kind === 'off_board'}
              {t('fault-give-size')}
            {/if}
          </li>
        {/each}
        {#if count > listed.length}<li class="soft">
            {t('library-and-more', { count: count - listed.length })}
          </li>{/if}
      </ul>
    </section>
  {/if}
{/snippet}

<Sheet {title} onclose={finished ? onclose : cancel}>
  {#if !finished}
    <progress aria-label={title} value={progress || undefined}></progress>
  {/if}
  <p data-testid="import-counts" data-finished={finished}>{counts.join(' · ')}</p>
  {#if finished}
    {#if problem}<p role="alert">
        {problem.kind === 'save_failed' ? t('library-cannot-store') : problemText(problem)}
      </p>{/if}
    {#if (problem || report.cancelled) && found > 0}<p class="soft">
        {t('library-stopped-early')}
      </p>{/if}
    {#if report.assumedRules.length > 0}
      <p class="soft">
        {t('library-assumed', {
          rules: listOf(
            report.assumedRules.map((rule) => t(`rule-${rule}`)),
            'or',
          ),
        })}
      </p>
    {/if}
    {#if encoding}
      <Select
        label={t('library-encoding')}
        name="encoding"
        values={[...Object.keys(SCRIPTS), ...(encoding in SCRIPTS ? [] : [encoding])]}
        text={encodingText}
        bind:value={() => encoding ?? '', (name) => imports.reread(name)}
      />
    {/if}
    {@render faults(t('library-skipped'), report.skipped, report.failed)}
    {@render faults(t('library-warnings'), report.warnings, report.warnings.length)}
  {/if}
  {#snippet footer()}
    {#if !finished}
      <button class="button" data-testid="cancel-import" onclick={cancel}>{t('cancel')}</button>
    {:else if found > 0}
      <button class="button primary" data-testid="see-imported" onclick={look}>
        {#if games === 0}
          {found === 1 ? t('library-open-book') : t('library-see-books')}
        {:else}
          {found === 1 ? t('library-open-game') : t('library-see-library')}
        {/if}
      </button>
    {:else}
      <button class="button" onclick={onclose}>{t('close')}</button>
    {/if}
  {/snippet}
</Sheet>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  ul {
    display: grid;
    gap: 0.625rem;
    font-size: calc(0.875 * var(--text));
    overflow-wrap: anywhere;
  }
</style>
