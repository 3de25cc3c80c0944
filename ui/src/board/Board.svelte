<!-- The board: the largest square that fits its parent, which must have a size of its own. -->
<script lang="ts">
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { onMount } from 'svelte';
  import { preferences } from '../backend/preferences.svelte';
  import { onBack } from '../kit/back';
  import { motionWanted } from '../kit/motion';
  import { announce, withdrawRefusal } from '../kit/notices.svelte';
  import { t } from '../locales/messages.svelte';
  import { pinched, pointAt, WHOLE_BOARD, type Spot } from './geometry';
  import { Gestures } from './gestures';
  import { stepped } from './keys';
  import { pointName } from './notation';
  import { turnedBack, turnedScene, UPRIGHT, type Orientation } from './orientation';
  import { samePoint, stoneAt, type Color, type Point, type Scene } from './scene';
  import { Surface } from './surface';

  interface Props {
    scene: Scene;
    /** The colour of the stone under the pointer; null when it is not this person's turn. */
    playing?: Color | null;
    /** Told of every point chosen, taken or not. Without it the board is only a picture. */
    onpick?: (point: Point) => void;
    /** Told of a point under the mouse's other button. */
    onmenu?: (point: Point) => void;
    orientation?: Orientation;
    onswipe?: (direction: 'left' | 'right') => void;
    /** The point that a first tap has aimed at. Bind it to offer a button that places. */
    aim?: Point | null;
  }

  let {
    scene: upright,
    playing = null,
    onpick,
    onmenu,
    orientation = UPRIGHT,
    onswipe,
    aim = $bindable(null),
  }: Props = $props();

  let frame: HTMLElement;
  let canvas: HTMLCanvasElement;
  let surface = $state.raw<Surface>();
  let zoom = $state.raw(WHOLE_BOARD);
  let hover = $state.raw<Point | null>(null);
  let keyed = $state.raw<Point | null>(null);
  let byFinger = false;

  /** From here on, points are as they lie on screen. */
  const scene = $derived(turnedScene(upright, orientation));
  const size = $derived(scene.size);
  const onBoard = (point: Point) => turnedBack(point, orientation, size);
  /** As text, since the first number that a page formats costs it milliseconds. */
  const lines = $derived({ size: `${size}` });
  const position = $derived(`${size} ${scene.stones.length} ${playing} ${orientation}`);
  const isZoomed = $derived(zoom.scale > 1);
  const cursor = $derived.by(() => {
    const point = aim ?? keyed ?? (playing && hover);
    return point && { point, color: playing, crosshair: !!aim };
  });

  onMount(() => {
    surface = new Surface(canvas, frame);
    return () => surface?.close();
  });

  $effect(() => surface?.show({ scene, cursor, zoom, animated: motionWanted() }));

  // An aim and a refusal belong to one position, and a zoom to one board.
  $effect(() => {
    if (position) aim = null;
    return withdrawRefusal;
  });
  $effect(() => {
    if (size) [zoom, keyed] = [WHOLE_BOARD, null];
  });

  $effect(() => (isZoomed ? onBack('detail', () => (zoom = WHOLE_BOARD)) : undefined));
  $effect(() => (aim ? onBack('detail', () => (aim = null)) : undefined));

  /** A spot in the window, in canvas widths from the canvas's corner. */
  function within({ x, y }: Spot): Spot {
    const box = canvas.getBoundingClientRect();
    return { x: (x - box.left) / box.width, y: (y - box.top) / box.height };
  }

  function pointUnder(spot: Spot): Point | null {
    const { x, y } = within(spot);
    if (!surface || Math.min(x, y) < 0 || Math.max(x, y) > 1) return null;
    return pointAt(surface.geometry(), { x: x * canvas.width, y: y * canvas.height });
  }

  const gestures = new Gestures({
    tap(spot) {
      const point = pointUnder(spot);
      const aimFirst = byFinger && playing && preferences.confirmTouch;
      if (point && aimFirst && !samePoint(point, aim) && !stoneAt(scene, point)) {
        aim = point;
        describe(point);
        return;
      }
      aim = null;
      if (point) onpick?.(onBoard(point));
    },
    pinch: (factor, from, to) => (zoom = pinched(zoom, factor, within(from), within(to))),
    swipe: (direction) => !isZoomed && onswipe?.(direction),
  });

  const spotOf = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });

  function onpointerdown(event: PointerEvent) {
    if (event.button !== 0 || !(onpick || onswipe)) return;
    byFinger = event.pointerType === 'touch';
    keyed = null;
    canvas.setPointerCapture(event.pointerId);
    gestures.press(event.pointerId, spotOf(event));
  }

  function onpointermove(event: PointerEvent) {
    gestures.move(event.pointerId, spotOf(event));
    const point = event.pointerType === 'touch' ? null : pointUnder(spotOf(event));
    if (!samePoint(point, hover)) [hover, keyed] = [point, null];
  }

  function oncontextmenu(event: MouseEvent) {
    const point = onmenu && hover;
    if (!point) return;
    event.preventDefault();
    onmenu?.(onBoard(point));
  }

  function onkeydown(event: KeyboardEvent) {
    if (!onpick || event.ctrlKey || event.metaKey || event.altKey) return;
    const middle = Math.floor(size / 2);
    const start = scene.lastMove ?? { row: middle, col: middle };
    const next = stepped(keyed ?? start, event.key, size);
    if (!next && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (keyed && !next) {
      if (!event.repeat) onpick(onBoard(keyed));
      return;
    }
    // The first key only shows where the cursor is.
    keyed = keyed ? next : { row: start.row, col: start.col };
    [aim, zoom] = [null, WHOLE_BOARD];
    if (keyed) describe(keyed);
  }

  /** Takes an arrow key that was pressed while the focus was elsewhere. */
  export function steer(event: KeyboardEvent) {
    canvas.focus();
    onkeydown(event);
  }

  function describe(point: Point) {
    const crossed = scene.crosses?.some((cross) => samePoint(cross, point));
    const holds = stoneAt(scene, point)?.color ?? (crossed ? 'cross' : 'empty');
    const mark = [...(scene.discs ?? []), ...(scene.ghosts ?? [])].find((m) => samePoint(m, point));
    announce(
      [pointName(onBoard(point), size), t(`board-holds-${holds}`), mark?.label]
        .filter(Boolean)
        .join(', '),
    );
  }
</script>

<div class="frame" bind:this={frame}>
  <canvas
    bind:this={canvas}
    data-testid="board"
    data-repeats={aim ? true : undefined}
    class={{ live: onpick || onswipe, playing }}
    role={onpick ? 'application' : 'img'}
    aria-label={t(onpick ? 'board-live' : 'board-picture', lines)}
    tabindex={onpick ? 0 : undefined}
    {oncontextmenu}
    {onkeydown}
    {onpointerdown}
    {onpointermove}
    onpointerup={(event) => gestures.release(event.pointerId, spotOf(event))}
    onpointercancel={(event) => gestures.cancel(event.pointerId)}
    onpointerleave={() => (hover = null)}
    onblur={() => (keyed = null)}
  ></canvas>
  {#if isZoomed}
    <button
      class="button icon"
      aria-label={t('board-whole-board')}
      onclick={() => (zoom = WHOLE_BOARD)}
    >
      <ZoomOut />
    </button>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    width: 100%;
    height: 100%;
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 0;
    height: 0;
    margin: auto;
    border-radius: 1.4%;
    /* The slab's edge. Without a GPU, a blurred shadow costs more on each frame than the board. */
    box-shadow:
      0 0.1875rem 0 #b5843e,
      0 0.3125rem 0 rgba(50, 30, 4, 0.14);
  }

  .live {
    touch-action: none;
  }

  .playing {
    cursor: pointer;
  }

  button {
    position: absolute;
    top: 0.375rem;
    right: 0.375rem;
    opacity: 0.92;
  }
</style>
