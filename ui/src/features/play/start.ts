// Starts games. The game screen appears by itself when Rust answers with a table.
import * as commands from '../../backend/generated/commands';
import type { NewGame, Training } from '../../backend/generated/types';
import { showProblem } from '../problems/problems.svelte';
import type { Opponent } from '../rules/terms';

const NO_TRAINING: Training = { adapts: false, coached: false, handicap: 0 };

let isStarting = false;

/** However long a game takes to open, a second press meanwhile opens no other. */
function startOnce(start: () => Promise<unknown>) {
  if (isStarting) return;
  isStarting = true;
  void start()
    .catch(showProblem)
    .then(() => (isStarting = false));
}

/** `training` is for a game against the computer. */
export function startGame(opponent: Opponent, game: NewGame, training = NO_TRAINING) {
  startOnce(() => {
    if (opponent === 'computer') return commands.playComputer(game, training);
    return opponent === 'wifi' ? commands.hostRoom(game) : commands.newGame(game, false);
  });
}

/** Against the computer, which is Wuzi unless an added engine is named. */
export function playEngine(game: NewGame, engine: string | null, training = NO_TRAINING) {
  if (engine === null) startGame('computer', game, training);
  else startOnce(() => commands.playEngine(game, engine));
}

export function resumeGame(gameId: string, onresumed?: () => void) {
  startOnce(() => commands.resumeGame(gameId).then(onresumed));
}

export function takeBackLoss() {
  startOnce(commands.takeBackLoss);
}
