// Starts games. The game screen appears by itself when Rust answers with a table.
import * as commands from '../../backend/generated/commands';
import type { NewGame } from '../../backend/generated/types';
import { showProblem } from '../problems/problems.svelte';
import type { Opponent } from '../rules/terms';

let isStarting = false;

/** However long a game takes to open, a second press meanwhile opens no other. */
function startOnce(start: () => Promise<unknown>) {
  if (isStarting) return;
  isStarting = true;
  void start()
    .catch(showProblem)
    .then(() => (isStarting = false));
}

export function startGame(opponent: Opponent, game: NewGame) {
  startOnce(() =>
    opponent === 'wifi' ? commands.hostRoom(game) : commands.newGame(game, opponent === 'computer'),
  );
}

/** Against the computer, which is Wuzi unless an added engine is named. */
export function playEngine(game: NewGame, engine: string | null) {
  if (engine === null) startGame('computer', game);
  else startOnce(() => commands.playEngine(game, engine));
}

export function resumeGame(gameId: string, onresumed?: () => void) {
  startOnce(() => commands.resumeGame(gameId).then(onresumed));
}

export function takeBackLoss() {
  startOnce(commands.takeBackLoss);
}
