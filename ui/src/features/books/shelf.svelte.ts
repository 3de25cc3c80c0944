// The user's books, which an import may add to while their list is on screen.
import * as commands from '../../backend/generated/commands';
import type { BookCard } from '../../backend/generated/types';
import { t } from '../../locales/messages.svelte';
import { showProblem } from '../problems/problems.svelte';

class Shelf {
  /** Null until the first answer. */
  books = $state.raw<BookCard[] | null>(null);

  refresh(): Promise<void> {
    return commands.listBooks().then((books) => void (this.books = books), showProblem);
  }
}

export const shelf = new Shelf();

export const bookTitle = ({ title }: BookCard) => title || t('book-untitled');

export const bookFacts = ({ moves, rule }: BookCard) =>
  `${t('move-count', { count: moves })} · ${t(`rule-${rule}`)}`;
