const DOUBLE_TAP_MS = 400;
const FINGER_PX = 64;

/**
 * The hub answers faster than a finger lifts, so the second half of a double tap would land on whatever is asked
 * next. This lays an invisible cover, one finger wide, on the spot for a moment. A tap anywhere else is not delayed.
 */
export class TapGuard {
  #tap?: { x: number; y: number; at: number; within: Element };

  /** Listens to every click, in the capture phase. */
  readonly note = (event: MouseEvent): void => {
    // A modal dialog makes all else inert, so there the cover has to be inside it.
    const within = event.composedPath().find((node) => node instanceof HTMLDialogElement) ?? document.body;
    const isKeyboard = event.detail === 0;
    this.#tap = isKeyboard
      ? undefined
      : { x: event.clientX, y: event.clientY, at: performance.now(), within };
  };

  /** Covers the spot that has just been tapped, if one has. Returns a way to uncover it early. */
  cover(): () => void {
    const tap = this.#tap;
    this.#tap = undefined;
    if (!tap || performance.now() - tap.at > DOUBLE_TAP_MS) return () => {};
    const cover = document.createElement('div');
    cover.popover = 'manual';
    cover.style.cssText = `position: fixed; z-index: 99; margin: 0; padding: 0; border: 0; background: none;
      inset: ${tap.y}px auto auto ${tap.x}px; translate: -50% -50%; width: ${FINGER_PX}px; height: ${FINGER_PX}px;
      touch-action: none; user-select: none; cursor: pointer; -webkit-tap-highlight-color: transparent`;
    (tap.within.isConnected ? tap.within : document.body).append(cover);
    cover.showPopover?.();
    setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
    return () => cover.remove();
  }
}
