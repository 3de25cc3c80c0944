// A screen's own line to Rust: orders go up it, and whole views come down.
import { Channel, invoke } from '@tauri-apps/api/core';
import { report } from '../app/problems';
import type {
  DrillOrder,
  DrillView,
  Exercise,
  StudyOrder,
  StudyView,
  Subject,
  Update,
} from '../bindings';
import { feedback } from '../feedback/feedback';

let screens = 0;

class Link<About, Order, View> {
  view = $state.raw<View | null>(null);
  private screen = 0;

  constructor(private readonly command: 'study' | 'drill') {}

  /** Returns what closes it, and so ends its searches. Suits `$effect`. */
  open(subject: About, onfailure: () => void): () => void {
    const screen = (this.screen = ++screens);
    let hasOpened = false;
    const updates = new Channel<Update<View>>((update) => {
      if (update.type === 'view') {
        hasOpened = true;
        if (screen === this.screen) this.view = update.data;
        return;
      }
      if (update.data.kind === 'rejected') feedback('refused');
      report(update.data);
      if (!hasOpened) onfailure();
    });
    invoke(`open_${this.command}`, { screen, subject, updates }).catch(report);
    return () => void invoke('close_screen', { screen }).catch(report);
  }

  send(order: Order) {
    invoke(this.command, { screen: this.screen, order }).catch(report);
  }
}

export const studyLink = () => new Link<Subject, StudyOrder, StudyView>('study');
export const drillLink = () => new Link<Exercise, DrillOrder, DrillView>('drill');

export type Send = (order: StudyOrder) => void;
