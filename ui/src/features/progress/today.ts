// The date where the person is, which Rust can't know.
import type { Today } from '../../backend/generated/types';

const DAY_MS = 24 * 60 * 60 * 1000;

export function today(now = new Date()): Today {
  const date = [now.getFullYear(), now.getMonth(), now.getDate()] as const;
  return { day: Date.UTC(...date) / DAY_MS, began: new Date(...date).getTime() };
}
