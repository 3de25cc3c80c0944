// What the person has to work with.

/** Where there is a mouse there is also a keyboard, and files to drop. */
export const hasMouse = () =>
  matchMedia('(any-pointer: fine)').matches || !navigator.maxTouchPoints;

export const hasTouchScreen = () => matchMedia('(any-pointer: coarse)').matches;
