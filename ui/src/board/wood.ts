// The board's wood: a small picture of straight grain, which is stretched to fit.
import grain from './wood.jpg';

const PLAIN = '#e0b36a';

const picture = new Image();

/** A page waits for this before it draws a board. Should the picture not arrive, boards are plain. */
export const woodArrived = new Promise((settled) => {
  picture.onload = picture.onerror = settled;
  picture.src = grain;
});

export function drawWood(context: CanvasRenderingContext2D, x: number, y: number, side: number) {
  if (picture.naturalWidth > 0) return context.drawImage(picture, x, y, side, side);
  context.fillStyle = PLAIN;
  context.fillRect(x, y, side, side);
}
