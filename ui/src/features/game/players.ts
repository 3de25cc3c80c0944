// Who is who in a view.
import type { State, View } from '../../backend/generated/types';
import type { Color } from '../../board/scene';
import { t } from '../../locales/messages.svelte';

export const COLORS = ['black', 'white'] as const;

export const opposite = (color: Color): Color => (color === 'black' ? 'white' : 'black');

export function isOneScreen({ players }: View): boolean {
  return players.black !== null && players.black.id === players.white?.id;
}

/** The reader's own colour; null when they watch, or play both. */
export function ownColor(view: View): Color | null {
  return isOneScreen(view) ? null : view.you;
}

export function computerLevel({ players }: View): number | undefined {
  return (players.black?.computer ?? players.white?.computer)?.level;
}

/** The name of the added engine that plays for the computer, if one does. */
export function engineName({ players }: View): string | undefined {
  return [players.black, players.white].find((player) => player?.computer)?.name || undefined;
}

export function computerIsThinking(view: View): boolean {
  return view.toAct !== null && !!view.players[view.toAct]?.computer;
}

export function nameOf(view: View, color: Color): string {
  const player = view.players[color];
  if (!player) return t('game-empty-seat');
  if (player.computer) return player.name || t('computer');
  if (color === ownColor(view)) return t('game-you');
  return (!isOneScreen(view) && player.name) || t(`color-${color}`);
}

/** Null for an empty seat. */
export function presenceOf(view: State, color: Color) {
  const player = view.players[color];
  if (!player) return null;
  if (view.left.includes(color)) return 'left';
  if (!player.online && !player.computer) return 'offline';
  return view.lagging === color ? 'lagging' : 'online';
}

/** Wins and losses are told from the reader's side when they have one. */
export function resultTitle(view: View): string {
  const winner = view.result?.winner;
  if (!winner) return t('draw');
  return winner === ownColor(view) ? t('game-you-win') : t(`wins-${winner}`);
}
