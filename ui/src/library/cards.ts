// A library card in words, and as a picture.
import type { Color, GameCard } from '../bindings';
import type { Scene } from '../board/scene';
import { basic } from '../words/basic';
import { language } from '../words/dictionary';
import { levelName, ruleWords } from '../words/rules';
import { words } from './words';

const COLORS = ['black', 'white'] as const;
const STANDARD_SIZE = 15;

export function sceneOf({ size, stones }: GameCard): Scene {
  const placed = (color: Color, index: number) =>
    (stones[index] ?? []).map((at) => ({ row: Math.floor(at / size), col: at % size, color }));
  return { size, stones: COLORS.flatMap(placed) };
}

/** "Ann – Club", or null if the game has no players to name. */
function players({ names, sides }: GameCard): string | null {
  if (sides.every((side, index) => side.kind === 'own' && !names[index])) return words.twoPlayers;
  const [black, white] = sides.map((side, index) => {
    if (side.kind === 'computer') return `${ruleWords.computer} (${levelName(side.level)})`;
    return names[index] ?? (side.kind === 'own' ? words.you : undefined);
  });
  if (!black && !white) return null;
  return `${black ?? basic.color.black} – ${white ?? basic.color.white}`;
}

export function headline(card: GameCard): string {
  return card.title ?? players(card) ?? words.untitled;
}

export function standing({ result, moves }: GameCard): string {
  const ending = result?.winner ? ruleWords.wins[result.winner] : ruleWords.draw;
  return `${result ? ending : words.unfinished} · ${ruleWords.moves(moves)}`;
}

export function facts(card: GameCard): string {
  const { started, size, opening } = card;
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return [
    card.title === null ? null : players(card),
    started === null ? card.date : new Date(started).toLocaleString(language(), style),
    ruleWords.rule[card.rule],
    opening === 'free' ? null : ruleWords.opening[opening],
    size === STANDARD_SIZE ? null : `${size}×${size}`,
    card.event,
  ]
    .filter((fact) => fact !== null)
    .join(' · ');
}
