// A browser's stay with a host: in the lobby, or at a table that it returns to with its token.
import type { CreateRoom, FromHost, Rejection, RoomSummary } from '../bindings';
import { closingText, refusalText } from '../game/refusals';
import { Table } from '../game/table.svelte';
import { preferences } from '../preferences.svelte';
import { Line } from './line';
import { recall, remember } from './storage';

const VERSION = 1;

const tokenFor = (code: string) => recall<string>(`seat-${code}`);
const codeInAddress = () => location.hash.slice(1).toUpperCase();
const showInAddress = (code: string) =>
  history.replaceState(history.state, '', `/${code && '#'}${code}`);

export class Visit {
  /** The room in the page's address: the one invited to, or the one being played in. */
  code = $state(codeInAddress());
  /** Null until the host has listed them. */
  rooms = $state.raw<RoomSummary[] | null>(null);
  canCreate = $state(false);
  reachable = $state(true);
  refusal = $state.raw<Rejection | null>(null);
  table = $state.raw<Table | null>(null);
  /** The finished game, fetched at once so that it can be saved after the host has gone. */
  record = $state<string | null>(null);

  /** Whether a request to enter a room is unanswered. */
  private entering = false;
  private readonly line = new Line(`ws://${location.host}/ws`, {
    opened: () => this.greet(),
    heard: (message) => this.hear(message),
    dropped: () => this.setReachable(false),
  });

  constructor() {
    this.line.dial();
  }

  hasSeat(code: string | null): boolean {
    return !!code && !!tokenFor(code);
  }

  wake() {
    this.line.wake();
  }

  listRooms() {
    this.line.send({ type: 'list_rooms', data: {} });
  }

  join(code: string, spectate = false) {
    if (this.entering) return;
    this.code = code.trim().toUpperCase();
    const chatAfter = this.table?.chat[this.table.chat.length - 1]?.id ?? 0;
    const data = { roomId: this.code, token: tokenFor(this.code), spectate, chatAfter };
    this.line.send({ type: 'join_room', data: { ...this.enter(), ...data } });
  }

  create(room: Omit<CreateRoom, 'playerName'>) {
    if (this.entering) return;
    this.line.send({ type: 'create_room', data: { ...this.enter(), ...room } });
  }

  /** Asks for the seat again, after the host closed the room or another window took it. */
  retry() {
    if (this.table) [this.table.ended, this.table.connected] = [null, false];
    this.line.dial();
  }

  leave() {
    const view = this.table?.view;
    if (this.table) this.line.send({ type: 'leave', data: {} });
    // The host keeps a seat only in a game that has begun.
    if (view && !(view.you && view.actions)) remember(`seat-${this.code}`, undefined);
    showInAddress('');
    this.followAddress();
  }

  followAddress() {
    [this.code, this.table, this.refusal] = [codeInAddress(), null, null];
    this.line.dial();
  }

  private enter() {
    [this.entering, this.refusal] = [true, null];
    return { playerName: preferences.nickname, version: VERSION };
  }

  private greet() {
    this.entering = false;
    if (this.hasSeat(this.code)) this.join(this.code);
    else this.listRooms();
  }

  private setReachable(reachable: boolean) {
    this.reachable = reachable;
    if (this.table) this.table.connected = reachable;
  }

  private hear(message: FromHost) {
    if (message.type === 'rooms') {
      [this.rooms, this.canCreate] = [message.data.rooms, message.data.canCreate];
      this.reachable = true;
    } else if (message.type === 'joined') {
      this.sitDown(message.data.roomId, message.data.token);
    } else if (message.type === 'rejected' && this.entering) {
      this.turnedAway(message.data);
    } else if (message.type === 'closed') {
      if (message.data.reason === 'removed') remember(`seat-${this.code}`, undefined);
      this.end(closingText(message.data.reason));
    } else if (message.type === 'record') {
      this.record = message.data.sgf;
    } else {
      this.table?.receive(message);
      if (message.type !== 'state') return;
      if (!message.data.result) this.record = null;
      else if (!this.record) this.line.send({ type: 'get_record', data: {} });
    }
  }

  private sitDown(code: string, token: string) {
    [this.entering, this.code, this.record] = [false, code, null];
    remember(`seat-${code}`, token);
    showInAddress(code);
    this.table ??= new Table((act) => this.line.send(act));
    this.setReachable(true);
    this.line.send({ type: 'get_invitation', data: {} });
  }

  private turnedAway(refusal: Rejection) {
    this.entering = false;
    if (refusal.code === 'bad_token') remember(`seat-${this.code}`, undefined);
    if (this.table && refusal.code === 'no_such_room') return this.end(closingText('room_closed'));
    if (this.table && refusal.code !== 'bad_token') return this.end(refusalText(refusal));
    [this.table, this.refusal] = [null, refusal];
    this.listRooms();
  }

  private end(reason: string) {
    this.line.hangUp();
    if (this.table) this.table.ended = reason;
  }
}
