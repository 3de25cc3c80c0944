// The stack of screens above Home. Each is loaded when first opened, which keeps start-up light.
import type { Component } from 'svelte';

interface Entry {
  Screen: Component<object>;
  props: object;
}

type Loading<Props extends object> = Promise<{ default: Component<Props> }>;

let stack = $state.raw<Entry[]>([]);

/** The screen in sight, or undefined for Home. */
export function currentScreen(): Entry | undefined {
  return stack[stack.length - 1];
}

/** Opens a screen over the current one, as in `openScreen(import('./Some.svelte'), { id })`. */
export async function openScreen<Props extends object>(
  loading: Loading<Props>,
  props: NoInfer<Props>,
  place: 'over' | 'instead' | 'over-home' = 'over',
): Promise<void> {
  const Screen = (await loading).default as Component<object>;
  const below = { over: stack, instead: stack.slice(0, -1), 'over-home': [] }[place];
  stack = [...below, { Screen, props }];
}

export function closeScreen() {
  stack = stack.slice(0, -1);
}
