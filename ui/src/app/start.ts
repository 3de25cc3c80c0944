// Starts games. The game screen appears by itself when Rust answers with a table.
import type { NewGame } from '../bindings';
import type { Opponent } from '../setup/terms';
import { commands } from './commands';
import { closeAllScreens } from './navigation.svelte';
import { report } from './problems';

export function startGame(opponent: Opponent, game: NewGame) {
  const started =
    opponent === 'wifi' ? commands.hostRoom(game) : commands.newGame(game, opponent === 'computer');
  started.catch(report);
}

export function resumeGame(gameId: string) {
  // The game may be the one already on the table, under other screens.
  commands.resumeGame(gameId).then(closeAllScreens, report);
}
