// Turns a study's view into what the board draws.
import type {
  BookView,
  Diagram,
  DiagramStone,
  Point,
  ReviewedMove,
  StudyView,
} from '../../backend/generated/types';
import { letterOf, pointName } from '../../board/notation';
import { samePoint, type Disc, type Scene, type Stone } from '../../board/scene';
import { t } from '../../locales/messages.svelte';
import { withInsight } from './insight';
import { isFlawed } from './verdicts';

/** What analysis or the explorer puts on the board. */
export type Overlay = Pick<Scene, 'discs' | 'ghosts'>;

export function stoneOf({ point, color, number }: DiagramStone, numbered: boolean): Stone {
  return { ...point, color, label: numbered && number ? `${number}` : undefined };
}

export function diagramScene(diagram: Diagram, numbered: boolean): Scene {
  return {
    size: diagram.size,
    stones: diagram.stones.map((stone) => stoneOf(stone, numbered)),
    lastMove: diagram.lastMove,
    rings: diagram.winningLine,
    crosses: diagram.forbidden,
  };
}

/** The coach's word on the move that led to the position, if that is a move of the game. */
export function reviewedHere({ review, number, inGame }: StudyView): ReviewedMove | undefined {
  return number <= inGame ? review?.moves[number - 1] : undefined;
}

export const moveName = (point: Point | null, size: number) =>
  point ? pointName(point, size) : t('pass');

/** The move that led to the board, as in `12. g8`. */
export function positionName({ line, number, diagram }: StudyView): string {
  const last = line[number - 1];
  return last ? `${number}. ${moveName(last.point, diagram.size)}` : t('study-start');
}

/** Whether the moves recorded from here are more than the line's own next move. */
export function branches({ continuations, line, number }: StudyView): boolean {
  return continuations.some(({ node }) => node !== line[number]?.node);
}

function discsOf(view: StudyView): Disc[] {
  const move = reviewedHere(view);
  if (!move?.best || !isFlawed(move.verdict) || samePoint(move.best, move.point)) return [];
  return [{ ...move.best, label: '✓', tone: 'best' }];
}

export const labelOn = ({ labels }: StudyView, point: Point | null) =>
  labels.find(([labelled]) => samePoint(labelled, point))?.[1];

/** A book's moves carry its own labels, which letters would be taken for. */
function bookMoves(view: StudyView, { transpositions }: BookView): Stone[] {
  const color = view.diagram.toMove;
  return [
    ...view.continuations.flatMap(({ point, color }) =>
      point ? { ...point, color, label: labelOn(view, point) } : [],
    ),
    ...transpositions.flatMap((point) =>
      color && !labelOn(view, point) ? { ...point, color, label: '=' } : [],
    ),
  ];
}

function letteredMoves(view: StudyView): Stone[] {
  return view.continuations.flatMap(({ point, color }, index) =>
    point && branches(view) ? { ...point, color, label: letterOf(index) } : [],
  );
}

export function studyScene(view: StudyView, numbered: boolean, overlay: Overlay | null): Scene {
  const diagram = diagramScene(view.diagram, numbered && !overlay?.ghosts?.length);
  // A line of the solver's has the board, and its numbers, to itself.
  if (overlay?.ghosts) return { ...diagram, ...overlay };
  const moves = view.book ? bookMoves(view, view.book) : letteredMoves(view);
  const labels = view.labels.flatMap(([point, label]): Disc[] =>
    view.book && moves.some((move) => samePoint(move, point))
      ? []
      : [{ ...point, label, tone: 'fair' }],
  );
  const discs = [...labels, ...(overlay?.discs ?? discsOf(view))];
  const dots = moves.filter(({ label }) => !label);
  const ghosts = moves.filter(({ label }) => label);
  const scene = { ...diagram, ghosts, dots, discs, squares: view.book?.marks };
  const move = overlay ? undefined : reviewedHere(view);
  return move?.insight ? withInsight(scene, move.insight, move.explanation?.flaw) : scene;
}
