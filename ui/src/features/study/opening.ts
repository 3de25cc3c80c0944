// What a study opens on, and what it does first.
import type { BoardSubject, Settings } from '../../backend/generated/types';
import type { Orientation } from '../../board/orientation';

export interface Opening {
  gameId?: string;
  bookId?: string;
  /** In a game, the position to go to. Otherwise, the one to put on the analysis board. */
  settings?: Settings;
  /** How that position was last seen. */
  orientation?: Orientation;
  review?: boolean;
  explore?: boolean;
  /** A game to add to the book. */
  adding?: string;
}

export function subjectOf({ gameId, bookId, settings }: Opening): BoardSubject {
  if (bookId) return { kind: 'book', bookId };
  if (gameId) return { kind: 'game', gameId, at: settings ?? null };
  return { kind: 'scratch', settings: settings ?? null };
}
