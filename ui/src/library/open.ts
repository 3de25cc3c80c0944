// The ways into the library's screens.
import { closeAllScreens, openScreen } from '../app/navigation.svelte';

export function openLibrary() {
  closeAllScreens();
  void openScreen(import('./Library.svelte'), {});
}

export function openGame(gameId: string) {
  void openScreen(import('../study/Study.svelte'), { gameId });
}
