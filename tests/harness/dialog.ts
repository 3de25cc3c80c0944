// The system's file dialogs, which WebDriver can't reach: they get real keys from the display.

import { execFileSync } from 'node:child_process';
import { until } from './wait';

function xdotool(...args: string[]): string {
  return execFileSync('xdotool', args, { encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** The open dialog's window, or an empty string. */
function dialog(): string {
  try {
    return xdotool('search', '--onlyvisible', '--limit', '1', '--name', '^(Save|Open|Select) File');
  } catch {
    return '';
  }
}

/** Waits for a file dialog, types a path into it and confirms. */
export async function choosePath(path: string): Promise<void> {
  const window = await until('a file dialog', dialog);
  xdotool('windowfocus', '--sync', window);
  xdotool('key', 'ctrl+l', 'ctrl+a');
  xdotool('type', path);
  // GTK ignores Enter until it has looked the path up.
  await until('the file dialog to close', () => !dialog() || !!xdotool('key', 'Return'));
}
