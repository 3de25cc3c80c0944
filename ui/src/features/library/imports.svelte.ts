// Imports, however they began: the picker, a drop, a paste, or a file that the system opened with Wuzi.
import * as commands from '../../backend/generated/commands';
import type { ImportEvent, ImportStatus } from '../../backend/generated/types';
import { notify } from '../../kit/notices.svelte';
import { listOf, t } from '../../locales/messages.svelte';
import { shelf } from '../books/shelf.svelte';
import { showProblem } from '../problems/problems.svelte';
import { learner } from '../progress/learner.svelte';
import { listing } from './listing.svelte';

export type Imported = { gameId: string } | { bookId: string };

class Imports {
  /** The import in progress, or the last one until its report is closed. */
  status = $state.raw<ImportStatus | null>(null);
  /** Files are being dragged over the window. */
  hovering = $state(false);
  /** Pasted text is kept until it has been read without a fault, so that a slip can be mended. */
  draft = $state('');

  #onopen?: (imported: Imported) => void;

  /** `onopen` is given the game or book of an import that brought just one, without a fault. */
  watch(onopen: (imported: Imported) => void) {
    this.#onopen = onopen;
    commands.watchImports((event) => this.#hear(event)).catch(showProblem);
  }

  paste(text: string) {
    this.draft = text;
    commands.importText(text).catch(showProblem);
  }

  /** The last import's files are read again in this encoding, and their games replaced. */
  reread(encoding: string) {
    commands.rereadImport(encoding).catch(showProblem);
  }

  #hear(event: ImportEvent) {
    if (event.type === 'hovering') this.hovering = event.data;
    else if (event.data.finished) this.#finish(event.data);
    else this.status = event.data;
  }

  /** One sound game needs no report: it simply opens. */
  #finish(status: ImportStatus) {
    const { added, duplicates, failed, warnings, assumedRules, gameId, books } = status.report;
    const hasPeople = status.report.people > 0;
    const isClean = failed + warnings.length === 0 && !status.problem && !status.encoding;
    if (isClean) this.draft = '';
    if (listing.games) void listing.refresh();
    if (shelf.books) void shelf.refresh();
    if (hasPeople) learner.refreshHome().catch(showProblem);
    this.status = isClean && !hasPeople && added + duplicates + books.length === 1 ? null : status;
    if (!this.status && books[0]) this.#onopen?.({ bookId: books[0].bookId });
    if (this.status || !gameId) return;
    this.#onopen?.({ gameId });
    const assumed = assumedRules.map((rule) => t(`rule-${rule}`));
    if (assumed.length > 0) notify(t('library-assumed', { rules: listOf(assumed, 'or') }));
    else notify(added ? t('library-added', { count: 1 }) : t('library-duplicates', { count: 1 }));
  }
}

export const imports = new Imports();
