// The window's live state, fed by Rust's one ordered channel of events.
import type { Event, Nearby, Point, Problem, Table as Seating, Unfinished } from '../bindings';
import { pointName } from '../board/notation';
import type { Assistant } from '../game/assistant';
import { closingText } from '../game/refusals';
import { Table } from '../game/table.svelte';
import { words as gameWords } from '../game/words';
import { announce } from '../kit/notices.svelte';
import { preferences } from '../preferences.svelte';
import { commands } from './commands';
import { closeAllScreens } from './navigation.svelte';
import { problemText, report } from './problems';
import { words } from './words';

const newTable = () => new Table((act) => void commands.act(act).catch(report));
const roomOf = ({ view }: Seating) => view.gameId.replace(/-\d+$/, '');
/** At a table the address is known to be right, so a refusal is no reason to check it. */
const obstacleText = (problem: Problem) =>
  problem.kind === 'refused' ? words.hostAway : problemText(problem);

class Session implements Assistant {
  /** The game on screen as Rust last described it; null at Home. */
  seating = $state.raw<Seating | null>(null);
  table = $state.raw(newTable());
  nearby = $state.raw<Nearby>({ rooms: [], problem: null });
  unfinished = $state.raw<Unfinished | null>(null);
  /** Trouble with the saved games, which must be seen before it goes away. */
  alert = $state.raw<Problem | null>(null);
  hint = $state.raw<Point | null>(null);
  seeking = $state(false);
  /** Until Home is first shown, if the app opens on it. */
  private unfinishedIsFresh = false;

  get mayHint(): boolean {
    return this.seating?.mayHint ?? false;
  }

  async start() {
    const startup = await commands.start((event) => this.hear(event));
    Object.assign(preferences, startup.preferences);
    [this.unfinished, this.unfinishedIsFresh] = [startup.unfinished, this.seating === null];
  }

  refreshUnfinished() {
    if (this.unfinishedIsFresh) this.unfinishedIsFresh = false;
    else commands.latestUnfinished().then((latest) => (this.unfinished = latest), report);
  }

  askHint() {
    this.seeking = true;
    commands.aiHint().catch((error) => {
      this.seeking = false;
      report(error);
    });
  }

  moveNow() {
    commands.aiMove().catch(report);
  }

  private hear(event: Event) {
    switch (event.type) {
      case 'table':
        return this.seat(event.data);
      case 'chat':
      case 'rejected':
        return this.table.receive(event);
      case 'hint':
        return this.showHint(event.data.turn, event.data.point);
      case 'nearby':
        this.nearby = event.data;
        return;
      case 'problem':
        if (event.data.kind.startsWith('store_')) this.alert = event.data;
        else report(event.data);
    }
  }

  private seat(seating: Seating | null) {
    const before = this.seating;
    this.seating = seating;
    if (before && (!seating || roomOf(before) !== roomOf(seating))) this.table = newTable();
    const sameGame = before?.view.gameId === seating?.view.gameId;
    if (!sameGame || before?.view.turn !== seating?.view.turn) {
      [this.hint, this.seeking] = [null, false];
    }
    if (!seating) return;
    if (!sameGame) closeAllScreens();

    const { table } = this;
    const { connection } = seating;
    const problem = 'problem' in connection && connection.problem;
    table.invitations = seating.invitations;
    table.threats = seating.threats;
    table.connected = connection.kind === 'online';
    table.obstacle = problem ? obstacleText(problem) : null;
    table.ended = connection.kind === 'failed' ? table.obstacle : null;
    if (connection.kind === 'closed') table.ended = closingText(connection.reason);
    table.receive({ type: 'state', data: seating.view });
  }

  private showHint(turn: number, point: Point) {
    if (turn !== this.seating?.view.turn) return;
    [this.hint, this.seeking] = [point, false];
    announce(gameWords.hintAt(pointName(point, this.seating.view.size)));
  }
}

export const session = new Session();
