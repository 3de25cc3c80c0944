// Media queries that choose between components. Changing over throws away what is open and what was
// typed, and an on-screen keyboard or a turn of the phone is enough to cause it, so it can be put off.
import { MediaQuery } from 'svelte/reactivity';

let holds = 0;
let isHeld = $state(false);

/** Keeps every `LayoutQuery` as it is until the returned function is called. Suits `onMount` and `$effect`. */
export function holdLayout(): () => void {
  isHeld = ++holds > 0;
  return () => void (isHeld = --holds > 0);
}

export class LayoutQuery {
  private readonly query: MediaQuery;
  private matches: boolean;

  constructor(query: string) {
    this.query = new MediaQuery(query);
    this.matches = this.query.current;
  }

  get current(): boolean {
    if (!isHeld) this.matches = this.query.current;
    return this.matches;
  }
}
