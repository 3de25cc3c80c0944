// What Escape and a phone's Back button do: close the newest thing that is open.

const handlers: (() => void)[] = [];

/** Takes over Back until the returned function is called. Suits `onMount` and `$effect`. */
export function onBack(handler: () => void): () => void {
  handlers.push(handler);
  return () => void handlers.splice(handlers.lastIndexOf(handler), 1);
}

/** Returns false when there was nothing to close. */
export function goBack(): boolean {
  const handler = handlers[handlers.length - 1];
  handler?.();
  return handler !== undefined;
}
