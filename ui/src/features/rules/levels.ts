// The names of the computer's levels.
import { t, tSeries } from '../../locales/messages.svelte';

/** Level 0 is below the first. An imported game may name one that does not exist. */
export function levelName(level: number): string {
  return level === 0 ? t('level-gentle') : (tSeries('level')[level - 1] ?? `${level}`);
}

export function levelDetail(level: number): string {
  return level === 0 ? t('level-gentle-detail') : (tSeries('level-detail')[level - 1] ?? '');
}
