// What the person has chosen, as reactive state. Each page loads and stores it in its own way.

export interface Preferences {
  nickname: string;
  language: 'system' | 'en' | 'zh';
  theme: 'system' | 'light' | 'dark';
  sound: boolean;
  haptics: boolean;
  animation: boolean;
  /** On a touch screen, the first tap aims and the second places. */
  confirmTouch: boolean;
  moveNumbers: boolean;
  /** Mark the opponent's threes and fours. */
  warnings: boolean;
}

export const preferences: Preferences = $state({
  nickname: '',
  language: 'system',
  theme: 'system',
  sound: true,
  haptics: true,
  animation: true,
  confirmTouch: true,
  moveNumbers: false,
  warnings: false,
});
