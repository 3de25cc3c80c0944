// Analysis and the solver's answers, as the board draws them.
import type { AnalysisView, Color, DiagramStone, Point } from '../../backend/generated/types';
import type { Disc } from '../../board/scene';
import { opposite } from '../game/players';
import { stoneOf, type Overlay } from './scene';
import { percent } from './verdicts';

export function inTurn(moves: Point[], first: Color): DiagramStone[] {
  return moves.map((point, index) => {
    return { point, color: index % 2 === 0 ? first : opposite(first), number: index + 1 };
  });
}

const discs = (points: Point[], label: string, tone: Disc['tone']) =>
  points.map((point) => ({ ...point, label, tone }));

export function analysisOverlay({ best, answer }: AnalysisView, mover: Color): Overlay {
  if (answer?.kind === 'win') {
    return { ghosts: inTurn(answer.line, mover).map((stone) => stoneOf(stone, true)) };
  }
  if (answer?.kind === 'defences') {
    const { holding, unsettled, delaying } = answer;
    return {
      ghosts: [],
      discs: [
        ...discs(holding, '✓', 'best'),
        ...discs(unsettled, '?', 'fair'),
        ...discs(delaying, '~', 'good'),
      ],
    };
  }
  return {
    discs: best.lines.flatMap(({ moves, winRate, win }, index) => {
      const rate = winRate === null ? `#${index + 1}` : `${percent(winRate)}`;
      return discs(moves.slice(0, 1), win ? '✓' : rate, index ? 'good' : 'best');
    }),
  };
}
