// The stack of screens above Home or the game. Each is loaded when first opened, which keeps start-up light.
import type { Component } from 'svelte';

interface Entry {
  Screen: Component<object>;
  props: object;
}

type Loading<Props extends object> = Promise<{ default: Component<Props> }>;

let stack = $state.raw<Entry[]>([]);

/** The screen in sight, or undefined for Home or the game. */
export function currentScreen(): Entry | undefined {
  return stack[stack.length - 1];
}

/** Opens a screen over the current one, as in `openScreen(import('./Some.svelte'), { id })`. */
export async function openScreen<Props extends object>(
  loading: Loading<Props>,
  props: NoInfer<Props>,
  place: 'over' | 'instead' = 'over',
): Promise<void> {
  const Screen = (await loading).default as Component<object>;
  stack = [...(place === 'over' ? stack : stack.slice(0, -1)), { Screen, props }];
}

export function closeScreen() {
  stack = stack.slice(0, -1);
}

export function closeAllScreens() {
  stack = [];
}
