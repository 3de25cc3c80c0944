// Being a guest in a room, as a state machine that is handed the time: it takes its seat back after
// a drop, and sends again what did not arrive. It is the twin of crates/room/src/guest/machine.rs,
// and both must pass crates/room/tests/guest-scenarios.json. It judges no rules.
import { PROTOCOL_VERSION } from '../../backend/generated/presets';
import type {
  Act,
  ChatLine,
  Closing,
  Rejection,
  RoomAct,
  State,
} from '../../backend/generated/types';
import { isLasting } from '../../features/game/acts';
import type { Heard } from './hostMessages';
import { Link, type LinkEffect, type LinkStatus } from './link';
import {
  fateOf,
  mayEarn,
  pendingOf,
  quotedTurn,
  repeats,
  type Fate,
  type Pending,
} from './pending';
import { isUnfinished, openGameId, type SavedSeat } from './savedSeat';

/** Past this many, chat is refused. Other acts are bounded by not being repeated. */
const MOST_PENDING = 8;

export type GuestInput =
  /** The socket that `dial` asked for is open. */
  | 'opened'
  | { heard: Heard }
  /** The socket closed, or could not be opened. */
  | 'dropped'
  | { act: RoomAct }
  | 'deadline'
  /** The page is about to be frozen. Closing the link first stops its clock at once. */
  | 'sleep'
  /** The device woke, or its network changed. */
  | 'wake'
  /** The user asks to try again, whatever went wrong. */
  | 'retry'
  | 'leave';

/** What the driver must do, in order. Afterwards it shows the guest's state. */
export type GuestEffect =
  | LinkEffect
  /** Store `seat`. */
  | 'save'
  | { chat: ChatLine }
  | { refused: Rejection }
  /** The act came too late, or could not be sent. */
  | { undelivered: RoomAct };

/** Why the guest has stopped trying. `version` also stands for a host that this page can't read. */
type Ending = { closed: Closing } | { refused: Rejection };

export type Status = LinkStatus | Ending;

export class GuestMachine {
  private readonly link: Link;
  private ending: Ending | null = null;
  private lastChatId = 0;
  private effects: GuestEffect[] = [];

  /** With no link. It shows the seat's last state, and its first deadline is to dial. */
  constructor(
    readonly seat: SavedSeat,
    now: number,
  ) {
    this.link = new Link((effect) => this.effects.push(effect), now);
  }

  /** For a new seat, on a socket that has just been answered with `joined`. */
  static seated(seat: SavedSeat, now: number): GuestMachine {
    const guest = new GuestMachine(seat, now);
    guest.link.catchUp(now);
    return guest;
  }

  get status(): Status {
    return this.ending ?? this.link.status;
  }

  get deadline(): number | null {
    return this.link.deadline;
  }

  /** The acts that are not known to have landed, oldest first. */
  get pending(): Act[] {
    return this.seat.pending.map(({ act }) => act);
  }

  handle(input: GuestInput, now: number): GuestEffect[] {
    if (typeof input === 'string') this.follow(input, now);
    else if ('heard' in input) this.hear(input.heard, now);
    else this.act(input.act);
    return this.effects.splice(0);
  }

  private follow(input: GuestInput & string, now: number) {
    switch (input) {
      case 'opened':
        return this.askForSeat();
      case 'dropped':
        return this.link.retryLater(now);
      case 'deadline':
        return this.link.meetDeadline(now);
      case 'sleep':
        if (!this.ending) this.link.hangUp();
        return;
      case 'wake':
        if (!this.ending || this.mayReopen()) this.tryAgain(now);
        return;
      case 'retry':
        return this.tryAgain(now);
      case 'leave':
        if (this.link.phase !== 'down') this.effects.push({ send: { type: 'leave', data: {} } });
        return this.end({ closed: 'room_closed' });
    }
  }

  private mayReopen(): boolean {
    const closing = this.ending && 'closed' in this.ending && this.ending.closed;
    return closing === 'room_closed' && isUnfinished(this.seat);
  }

  private tryAgain(now: number) {
    this.ending = null;
    this.link.wake(now);
  }

  private end(ending: Ending) {
    this.ending = ending;
    this.link.hangUp();
  }

  /** The seat is gone, so nothing more can be delivered. */
  private loseSeat(ending: Ending) {
    this.end(ending);
    this.settle(() => 'missed');
    this.effects.push('save');
  }

  private askForSeat() {
    const { code, token, state } = this.seat;
    const data = {
      roomId: code,
      playerName: (state?.you && state.players[state.you]?.name) ?? '',
      token,
      version: PROTOCOL_VERSION,
      chatAfter: this.lastChatId,
      gameId: openGameId(this.seat),
    };
    this.effects.push({ send: { type: 'join_room', data } });
  }

  private hear(message: Heard, now: number) {
    if (this.link.phase === 'down') return;
    if (message.type === 'unreadable') return this.end({ refused: { code: 'version' } });
    if (message.type === 'closed') {
      const closed = message.data.reason;
      return closed === 'removed' ? this.loseSeat({ closed }) : this.end({ closed });
    }
    if (this.link.phase === 'joining') {
      if (message.type === 'joined') this.sitDown(now);
      if (message.type === 'rejected') this.turnAway(message.data, now);
      return;
    }

    let isUp = this.link.phase === 'up';
    if (message.type === 'rejected') {
      this.takeRefusal(message.data, isUp);
    } else if (message.type === 'state') {
      isUp ||= this.seat.pending.length === 0;
      this.takeState(message.data);
    } else if (message.type === 'chat') {
      this.takeChat(message.data, isUp);
    } else if (message.type === 'pong' && !isUp) {
      for (const act of this.pending) this.effects.push({ send: act });
      isUp = true;
    }
    if (isUp) this.link.markHeard(now);
  }

  /** The next `pong` comes after all that was missed, and then what is pending can be sent. */
  private sitDown(now: number) {
    this.link.catchUp(now);
    if (this.seat.pending.length > 0) this.link.ping();
  }

  private turnAway(rejection: Rejection, now: number) {
    if (rejection.code === 'too_fast') this.link.retryLater(now);
    // The host may open the room again, and the token then holds.
    else if (rejection.code === 'no_such_room') this.end({ closed: 'room_closed' });
    else if (rejection.code === 'version') this.end({ refused: rejection });
    else this.loseSeat({ refused: rejection });
  }

  private takeRefusal(rejection: Rejection, hasSentPending: boolean) {
    const [oldest] = this.seat.pending;
    if (hasSentPending && oldest && mayEarn(oldest, rejection)) {
      this.seat.pending.shift();
      this.effects.push('save');
    }
    this.effects.push({ refused: rejection });
  }

  private takeState(state: State) {
    this.seat.state = state;
    this.settle((pending) => fateOf(pending, state));
    this.effects.push('save');
  }

  private takeChat(line: ChatLine, isLive: boolean) {
    const { id } = line;
    this.lastChatId = id;
    // Ids count only among missed lines: a host that lost a save uses some again.
    if (line.yours && (isLive || id > this.seat.lastEchoId)) {
      this.seat.lastEchoId = id;
      const oldest = this.seat.pending.findIndex(({ act }) => act.type === 'chat');
      if (oldest >= 0) this.seat.pending.splice(oldest, 1);
      this.effects.push('save');
    }
    this.effects.push({ chat: line });
  }

  /** Drops the acts whose fate is known. */
  private settle(fate: (pending: Pending) => Fate) {
    for (const pending of this.seat.pending) {
      if (fate(pending) === 'missed') this.effects.push({ undelivered: pending.act });
    }
    this.seat.pending = this.seat.pending.filter((pending) => fate(pending) === 'open');
  }

  private act(act: RoomAct) {
    const isUp = this.link.phase === 'up';
    const { state, pending } = this.seat;
    if (!isLasting(act) || !state || this.ending) {
      this.effects.push(isUp ? { send: act } : { undelivered: act });
      return;
    }
    const isStale = (quotedTurn(act) ?? state.turn) !== state.turn;
    if (isStale || this.pending.some((earlier) => repeats(act, earlier))) {
      this.effects.push({ refused: { code: 'stale' } });
      return;
    }
    if (act.type === 'chat' && pending.length >= MOST_PENDING) {
      this.effects.push({ refused: { code: 'too_fast' } });
      return;
    }
    if (isUp) this.effects.push({ send: act });
    pending.push(pendingOf(act, state));
    this.effects.push('save');
  }
}
