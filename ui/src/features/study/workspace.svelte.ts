// How a study's board is turned and what is open beside it. It lasts while another screen covers the study.
import type { Settings } from '../../backend/generated/types';
import { followedBy, UPRIGHT, type Orientation } from '../../board/orientation';

export class Workspace {
  orientation = $state(UPRIGHT);
  analysing = $state(false);
  exploring = $state(false);
  /** A tap on the board labels a point, in place of playing there. */
  labelling = $state(false);
  /** The position whose games are listed. */
  listed = $state.raw<Settings | null>(null);

  turn(by: Orientation) {
    this.orientation = followedBy(this.orientation, by);
  }
}
