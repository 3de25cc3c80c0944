// The keyboard shortcuts. A screen says which of them it answers.

/** `mod` is Ctrl, or Command on Apple's systems. */
export const SHORTCUTS = {
  newGame: { key: 'n', mod: true },
  undo: { key: 'z', mod: true },
  redo: { key: 'y', mod: true },
  hint: { key: 'h', mod: false },
  moveNow: { key: 'm', mod: false },
  moveNumbers: { key: 'n', mod: false },
  analyse: { key: 'a', mod: false },
  explore: { key: 'e', mod: false },
  rotate: { key: 'r', mod: false },
  flip: { key: 'f', mod: false },
  settings: { key: ',', mod: true },
  openFile: { key: 'o', mod: true },
  fullScreen: { key: 'f11', mod: false },
  quit: { key: 'q', mod: true },
  shortcuts: { key: '?', mod: false },
};

export type Shortcut = keyof typeof SHORTCUTS;

/** Answers a shortcut until the returned function is called. Suits `onMount` and `$effect`. */
export function onShortcut(name: Shortcut, run: () => unknown): () => void {
  const { key, mod } = SHORTCUTS[name];
  const listener = (event: KeyboardEvent) => {
    const held = event.ctrlKey || event.metaKey;
    if (event.key.toLowerCase() !== key || held !== mod || event.altKey || isBusy(event)) return;
    if (mod && event.shiftKey) return;
    event.preventDefault();
    run();
  };
  addEventListener('keydown', listener);
  return () => removeEventListener('keydown', listener);
}

/** Keys belong to a text field while it has the focus, and to a dialog while one is open. */
export function isBusy({ target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.matches('input, textarea, select');
  return typing || document.querySelector('[aria-modal]') !== null;
}
