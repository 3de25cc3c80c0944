// The stack of screens above Home or the game, and the ways from one feature to another.
// Each screen is loaded when first opened, which keeps start-up light.
import type { Component } from 'svelte';
import type { Course, Settings } from '../../backend/generated/types';
import { resumeGame } from '../../features/play/start';
import type { Opening } from '../../features/study/opening';
import { sheets } from './sheets.svelte';

interface Entry {
  Screen: Component<object>;
  props: object;
}

type Loading<Props extends object> = Promise<{ default: Component<Props> }>;

let stack = $state.raw<Entry[]>([]);

/** The screen in sight, or undefined for Home or the game. */
export function currentScreen(): Entry | undefined {
  return stack[stack.length - 1];
}

export function closeAllScreens() {
  stack = [];
}

export function openLibrary() {
  closeAllScreens();
  void openScreen(import('../../features/library/Library.svelte'), {
    onclose: closeScreen,
    onopen: (gameId) => openStudy({ gameId }),
    // The game may be the one that is already running under these screens.
    onresume: (gameId) => resumeGame(gameId, closeAllScreens),
    onbooks: () => openBooks('over'),
    onexplore: () => openStudy({ explore: true }),
    onaddtobook: (gameId, bookId) => openStudy({ bookId, adding: gameId }),
  });
}

export function openBooks(place?: 'over') {
  if (!place) closeAllScreens();
  void openScreen(import('../../features/books/Books.svelte'), {
    onclose: closeScreen,
    onopen: (bookId) => openStudy({ bookId }),
  });
}

/** Opens a game, a book, a position or, with none of them, the analysis board as it was left. */
export function openStudy(subject: Opening, place: Place = 'over') {
  const onsetup = (settings: Settings, explore: boolean) =>
    openStudy({ settings, explore }, 'instead');
  const props = { opening: { ...subject }, onclose: closeScreen, onsetup };
  void openScreen(import('../../features/study/Studies.svelte'), props, place);
}

export function openPuzzles() {
  void openScreen(import('../../features/puzzles/Puzzles.svelte'), {
    onclose: closeScreen,
    onpractise: openPractice,
  });
}

export function openLessons() {
  void openScreen(import('../../features/learn/Lessons.svelte'), {
    onclose: closeScreen,
    onpractise: openPractice,
    onhowtoplay: openHowToPlay,
  });
}

export function openPractice(course: Course) {
  void openScreen(import('../../features/study/practice/Practice.svelte'), {
    course,
    onclose: closeScreen,
  });
}

export function openProgress() {
  void openScreen(import('../../features/progress/ProgressScreen.svelte'), {
    onclose: closeScreen,
  });
}

function openHowToPlay() {
  void openScreen(import('../../features/learn/HowToPlay.svelte'), {
    onclose: closeScreen,
    onplay: (settings) => (sheets.newGame = { opponent: 'computer', settings }),
  });
}

type Place = 'over' | 'instead';

async function openScreen<Props extends object>(
  loading: Loading<Props>,
  props: NoInfer<Props>,
  place: Place = 'over',
): Promise<void> {
  const Screen = (await loading).default as Component<object>;
  stack = [...(place === 'over' ? stack : stack.slice(0, -1)), { Screen, props }];
}

function closeScreen() {
  stack = stack.slice(0, -1);
}
