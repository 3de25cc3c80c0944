// Who is using the device, and how far they have come. Each screen asks for its part anew as it opens.
import * as commands from '../../backend/generated/commands';
import type {
  Experience,
  HomeView,
  Overview,
  Person,
  PersonId,
} from '../../backend/generated/types';
import { preferences } from '../../backend/preferences.svelte';
import { t } from '../../locales/messages.svelte';
import { showProblem } from '../problems/problems.svelte';
import { today } from './today';

/** The app may open on a game, and show Home only much later. */
const FRESH_MS = 2000;

class Learner {
  home = $state.raw<HomeView | null>(null);
  overview = $state.raw<Overview | null>(null);

  /** Until Home is first shown. */
  private early: Promise<void> | undefined;

  /** Nothing waits for the answer, but it is usually there for Home's first frame. */
  askEarly() {
    this.early = this.refreshHome();
    // Home reports a failure.
    this.early.catch(() => undefined);
    setTimeout(() => (this.early = undefined), FRESH_MS);
  }

  /** For when Home comes into sight. */
  showHome(): Promise<void> {
    const { early } = this;
    this.early = undefined;
    return early ?? this.refreshHome();
  }

  async refreshHome() {
    this.home = await commands.home(today());
  }

  async refreshOverview() {
    this.overview = await commands.overview(today());
  }

  /** Null skips the question. */
  answer(experience: Experience | null) {
    commands
      .answerQuestion(experience, $state.snapshot(preferences))
      .then((suited) => Object.assign(preferences, suited))
      .then(() => this.refreshHome())
      .catch(showProblem);
  }

  async switchTo(person: PersonId) {
    Object.assign(preferences, await commands.switchPerson(person, $state.snapshot(preferences)));
    await Promise.all([this.refreshHome(), this.refreshOverview()]);
  }
}

export const learner = new Learner();

/** A device's first person need not give a name. */
export const personName = ({ name }: Person) => name || t('people-first');
