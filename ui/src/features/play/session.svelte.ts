// The window's live state, fed by Rust's one ordered channel of events.
import * as commands from '../../backend/generated/commands';
import type {
  Event,
  Nearby,
  Point,
  Problem,
  RoomAct,
  Table,
  Unfinished,
  Warning,
} from '../../backend/generated/types';
import { preferences } from '../../backend/preferences.svelte';
import { pointName } from '../../board/notation';
import { announce } from '../../kit/notices.svelte';
import { t } from '../../locales/messages.svelte';
import type { EngineHelp } from '../game/engineHelp';
import { computerLevel } from '../game/players';
import { RoomClient } from '../game/roomClient.svelte';
import { problemText, showProblem } from '../problems/problems.svelte';
import { startGame } from './start';

const send = (act: RoomAct) => void commands.sendAct(act).catch(showProblem);
const roomOf = ({ view }: Table) => view.gameId.replace(/-\d+$/, '');
/** At a table the address is known to be right, so a refusal is no reason to check it. */
const obstacleText = (problem: Problem) =>
  problem.kind === 'refused' ? t('app-host-away') : problemText(problem);

class Session implements EngineHelp {
  /** The game on screen as Rust last described it; null at Home. */
  table = $state.raw<Table | null>(null);
  client = $state.raw(this.newClient());
  nearby = $state.raw<Nearby>({ rooms: [], problem: null });
  unfinished = $state.raw<Unfinished | null>(null);
  hint = $state.raw<Point | null>(null);
  seeking = $state(false);
  /** The coach's objection to a stone, which waits for the player's word. */
  doubt = $state.raw<{ warning: Warning; insist: () => void } | null>(null);
  private isChecking = false;
  /** Until Home is first shown, if the app opens on it. */
  private unfinishedIsFresh = false;
  /** Events that wait for the words to tell them in. */
  private early: Event[] | null = [];
  private onnewgame?: () => void;

  get mayHint(): boolean {
    return this.table?.mayHint ?? false;
  }

  /** `onnewgame` is called each time that another game comes on screen. */
  async start(onnewgame: () => void) {
    this.onnewgame = onnewgame;
    const startup = await commands.start((event) => {
      if (this.early) this.early.push(event);
      else this.hear(event);
    });
    Object.assign(preferences, startup.preferences);
    this.unfinished = startup.unfinished;
    this.unfinishedIsFresh = true;
  }

  /** Takes the events that came while the catalogue was loading, and from now on each as it comes. */
  beginListening() {
    const early = this.early ?? [];
    this.early = null;
    for (const event of early) this.hear(event);
    if (this.table) this.unfinishedIsFresh = false;
  }

  refreshUnfinished() {
    if (this.unfinishedIsFresh) this.unfinishedIsFresh = false;
    else commands.latestUnfinished().then((latest) => (this.unfinished = latest), showProblem);
  }

  askHint() {
    this.seeking = true;
    const turn = this.table?.view.turn;
    void commands
      .aiHint()
      .catch(showProblem)
      .then(() => turn === this.table?.view.turn && (this.seeking = false));
  }

  moveNow() {
    commands.aiMove().catch(showProblem);
  }

  private newClient(): RoomClient {
    return new RoomClient((act) => this.deliver(act));
  }

  private deliver(act: RoomAct) {
    const { table } = this;
    const training = table?.training?.training;
    if (table && training?.coached && act.type === 'move') {
      void this.askCoach(table, act.data, () => send(act));
    } else if (table && training?.adapts && act.type === 'offer' && act.data.kind === 'rematch') {
      // A room keeps its computer's level, so the next one needs a new room.
      const { view } = table;
      const settings = { size: view.size, rule: view.rule, opening: view.opening, setup: null };
      startGame('computer', { ...preferences.lastGame, settings, clock: view.clock }, training);
    } else {
      send(act);
    }
  }

  /** A coach that fails does not hold the game up. */
  private async askCoach({ view }: Table, { row, col }: Point, insist: () => void) {
    if (this.isChecking) return;
    this.isChecking = true;
    const level = computerLevel(view) ?? 0;
    const warning = await commands.checkMove(view, { row, col }, level).catch(showProblem);
    this.isChecking = false;
    const now = this.table?.view;
    if (now?.gameId !== view.gameId || now.turn !== view.turn) return;
    if (warning) this.doubt = { warning, insist };
    else insist();
  }

  private hear(event: Event) {
    switch (event.type) {
      case 'table':
        return this.showTable(event.data);
      case 'chat':
        return this.client.addChat(event.data);
      case 'rejected':
        return this.client.refuse(event.data);
      case 'undelivered':
        return this.client.missAct(event.data);
      case 'hint':
        return this.showHint(event.data.turn, event.data.point);
      case 'nearby':
        this.nearby = event.data;
        return;
      case 'problem':
        showProblem(event.data);
    }
  }

  private showTable(table: Table | null) {
    const before = this.table;
    this.table = table;
    if (before && (!table || roomOf(before) !== roomOf(table))) this.client = this.newClient();
    const sameGame = before?.view.gameId === table?.view.gameId;
    if (!sameGame || before?.view.turn !== table?.view.turn) {
      [this.hint, this.seeking, this.doubt] = [null, false, null];
    }
    if (!table) return;
    if (!sameGame) this.onnewgame?.();

    const { client } = this;
    const { connection } = table;
    const problem = connection.kind === 'reconnecting' && connection.problem;
    client.invitations = table.invitations;
    client.threats = table.threats;
    client.obstacle = problem ? obstacleText(problem) : null;
    client.show(table.view, connection, table.pending);
  }

  private showHint(turn: number, point: Point) {
    if (turn !== this.table?.view.turn) return;
    [this.hint, this.seeking] = [point, false];
    announce(t('game-hint-at', { point: pointName(point, this.table.view.size) }));
  }
}

export const session = new Session();
