// A line of play shown on the board stone by stone, without touching the record.
import type { Diagram, DiagramStone, Made, Point } from '../../backend/generated/types';
import { samePoint, type Scene } from '../../board/scene';
import { onBack } from '../../kit/back';
import { stoneOf } from './scene';

const STEP_MS = 750;

interface Line {
  line: DiagramStone[];
  winningLine: Point[];
  /** These two are marked as the line comes to them. */
  fork?: Made | null;
  trap?: Point | null;
}

export class Playback {
  private playing = $state.raw<(Line & { from: Diagram; without: Point | null }) | null>(null);
  private shown = $state(0);
  private timer?: ReturnType<typeof setInterval>;
  private releaseBack?: () => void;

  get scene(): Scene | null {
    if (!this.playing) return null;
    const { from, without, line, winningLine, fork, trap } = this.playing;
    const base = from.stones.filter(({ point }) => !samePoint(point, without));
    const added = line.slice(0, this.shown);
    const isOver = added.length === line.length;
    const hasForked = fork && added.some(({ point }) => samePoint(point, fork.point));
    return {
      size: from.size,
      stones: [
        ...base.map((stone) => stoneOf(stone, false)),
        ...added.map((s) => stoneOf(s, true)),
      ],
      lastMove: added[added.length - 1]?.point,
      rings: isOver ? winningLine : [],
      lines: hasForked && !isOver ? fork.lines : [],
      crosses: trap && !isOver && added.length >= line.length - 2 ? [trap] : [],
    };
  }

  /** Plays `line` from a diagram, with the stone on `without` taken back first. */
  start(from: Diagram, line: Line, without: Point | null = null) {
    this.stop();
    [this.playing, this.shown] = [{ ...line, from, without }, 1];
    this.releaseBack = onBack('detail', () => this.stop());
    this.timer = setInterval(() => {
      if (++this.shown >= line.line.length) clearInterval(this.timer);
    }, STEP_MS);
  }

  step(by: number) {
    clearInterval(this.timer);
    const length = this.playing?.line.length ?? 0;
    this.shown = Math.max(0, Math.min(length, Math.min(length, this.shown) + by));
  }

  stop() {
    clearInterval(this.timer);
    this.releaseBack?.();
    this.playing = null;
  }
}
