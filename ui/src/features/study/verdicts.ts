// How verdicts and win rates are written.
import type { Color, Verdict } from '../../backend/generated/types';

/** From the worst, with the signs that game records use. */
export const FLAWS = { blunder: '??', mistake: '?', inaccuracy: '?!' };

export const isFlawed = (verdict: Verdict): verdict is keyof typeof FLAWS => verdict in FLAWS;

export const signOf = (verdict: Verdict) => (isFlawed(verdict) ? FLAWS[verdict] : '');

export const percent = (rate: number) => Math.round(100 * rate);

/** In a lost game no move costs anything, and a learner would take "good" for praise. */
export const captionOf = (verdict: Verdict, ownRate: number) =>
  verdict === 'good' && percent(ownRate) <= 1 ? 'late' : verdict;

export const rateOf = (color: Color, blackWinRate: number) =>
  color === 'black' ? blackWinRate : 1 - blackWinRate;
