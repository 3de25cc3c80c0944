// Follows the system's text size. Only words grow: `--text` is their unit, and `rem` stays that of the layout.

const USUAL_PX = 16;
const USUAL_IOS_BODY_PX = 17;
const LARGEST = 2;
/** From here, screens no longer fit a phone, and scroll instead. */
const LARGE = 1.2;

export function followTextSize() {
  const root = document.documentElement;
  const probe = root.appendChild(document.createElement('span'));
  const measure = (style: string) => {
    probe.style.cssText = style;
    return parseFloat(getComputedStyle(probe).fontSize);
  };
  // Android's webview enlarges every font by itself. A browser changes `medium`, and iOS its own named fonts.
  const enlarged = measure(`font-size: ${USUAL_PX}px`) / USUAL_PX;
  const wanted = CSS.supports('-webkit-touch-callout', 'none')
    ? measure('font: -apple-system-body') / USUAL_IOS_BODY_PX
    : measure('font-size: medium') / USUAL_PX;
  probe.remove();
  root.style.setProperty('--text', `${Math.min(LARGEST, Math.max(1, wanted / enlarged))}rem`);
  root.classList.toggle('large-text', wanted >= LARGE);
}
