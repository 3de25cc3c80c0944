// Compiles each Lucide icon to plain markup. Its own components build every shape at run time, and Home's dozen icons
// took a fifth of the page's launch. An icon keeps three properties: `class`, `role` and `aria-label`.
import type { Plugin } from 'vite';

const ICON_FILE = /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/;

type Shape = [tag: string, attributes: Record<string, string>];

function markupOf([tag, attributes]: Shape): string {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<${tag} ${written.join(' ')} />`;
}

function componentOf(shapes: Shape[]): string {
  return `<script>let { class: more = '', role, 'aria-label': label } = $props();</script>
    <svg class="lucide-icon {more}" {role} aria-label={label} aria-hidden={label ? undefined : true}
      viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"
      stroke-linejoin="round">${shapes.map(markupOf).join('')}</svg>`;
}

/** Goes before Svelte's plugin. */
export function staticIcons(): Plugin {
  return {
    name: 'wuzi-static-icons',
    enforce: 'pre',
    apply: 'build',
    transform(source, file) {
      if (!ICON_FILE.test(file)) return;
      const data = /__iconData = (.*);/.exec(source)?.[1] ?? this.error('the icon has no shapes');
      return { code: componentOf((JSON.parse(data) as { node: Shape[] }).node), map: null };
    },
  };
}
