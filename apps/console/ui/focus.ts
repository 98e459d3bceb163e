export const MESSAGE_BOX = 'message-box';

/** For a control that is about to vanish with the focus. Not on a touch screen, where it would raise the keyboard. */
export function focusMessageBox(): void {
  if (!matchMedia('(pointer: coarse)').matches) document.getElementById(MESSAGE_BOX)?.focus();
}
