// An act that was made and is not yet known to have landed. The twin of crates/room/src/guest/pending.rs.
//
// No host acknowledges acts, so each is settled by what the next states show. One that is still
// open after a reconnection never arrived, and is safe to send again.
import type { Act, OfferKind, Rejection, View } from '../../backend/generated/types';
import { isMove } from '../../features/game/acts';

export interface Pending {
  act: Act;
  /** These four are as they stood when the act was made. */
  gameId: string;
  turn: number;
  actions: string;
  declined: OfferKind | null;
}

/** `missed`: the game moved on without it. */
export type Fate = 'open' | 'landed' | 'missed';

export function pendingOf(act: Act, view: View): Pending {
  const { gameId, turn, actions, declined } = view;
  return { act, gameId, turn, actions, declined };
}

export function quotedTurn({ data }: Act): number | undefined {
  return 'turn' in data ? data.turn : undefined;
}

/** Whether a second tap made this act. */
export function repeats(act: Act, earlier: Act): boolean {
  if (isMove(act) && isMove(earlier)) return true;
  return act.type !== 'chat' && JSON.stringify(act) === JSON.stringify(earlier);
}

/** If not, the refusal is of an earlier act. The state that made that one too late came first, and settled it. */
export function mayEarn({ act }: Pending, { code }: Rejection): boolean {
  return act.type === 'chat' ? code === 'too_fast' || code === 'bad_message' : code !== 'stale';
}

export function fateOf(pending: Pending, view: View): Fate {
  const { act } = pending;
  const isSameGame = view.gameId === pending.gameId;
  const before = words(pending.actions);
  const after = words(view.actions);
  const keepsAll = before.every((word, index) => word === after[index]);
  const hasGrown = isSameGame && keepsAll && after.length > before.length;
  const wasUndone = isSameGame && !keepsAll;
  const hasMovedOn = !isSameGame || view.turn !== pending.turn || hasGrown || wasUndone;
  const isOver = !isSameGame || view.result !== null;
  const isStale = quotedTurn(act) !== undefined && hasMovedOn;

  // It was this player's turn, so nobody else can have added an action.
  if (isMove(act)) return fate(hasGrown, hasMovedOn);
  if (act.type === 'resign') return fate(isOver, isStale);
  if (act.type === 'answer') {
    if (!act.data.accept) return fate(!view.may.answer, hasMovedOn);
    return fate(hasMovedOn && (wasUndone || isOver), hasMovedOn || !view.may.answer);
  }
  if (act.type !== 'offer') return 'open';
  if (wasOffered(act.data.kind, pending, view)) return 'landed';
  switch (act.data.kind) {
    case 'undo':
      return fate(wasUndone, isOver || isStale);
    case 'draw':
      return fate(view.result?.winner === null, hasMovedOn);
    case 'rematch':
      return fate(!isSameGame, hasMovedOn);
  }
}

function fate(hasLanded: boolean, isMissed: boolean): Fate {
  if (hasLanded) return 'landed';
  return isMissed ? 'missed' : 'open';
}

function wasOffered(kind: OfferKind, pending: Pending, view: View): boolean {
  const stands = view.offer?.kind === kind && view.offer.by === view.you;
  return stands || (view.declined === kind && pending.declined !== kind);
}

function words(actions: string): string[] {
  return actions.split(/\s+/).filter(Boolean);
}
