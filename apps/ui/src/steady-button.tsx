import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { Button, type ButtonProps } from 'react-bootstrap';

/** Longer than a double click, and than the time that a hand needs to stop. */
const STEADY_MS = 600;
const LOOK_EVERY_MS = 100;
const TOLERANCE_PX = 4;

type Point = { x: number; y: number };

interface Place {
  onScreen: Point;
  /** Where it would be if nothing were scrolled. */
  inContent: Point;
  /** The sum of the heights of all that it is in. */
  contentHeight: number;
}

function placeOf(element: Element): Place {
  const { x, y } = element.getBoundingClientRect();
  const place = { onScreen: { x, y }, inContent: { x, y }, contentHeight: 0 };
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    place.inContent.x += outer.scrollLeft;
    place.inContent.y += outer.scrollTop;
    place.contentHeight += outer.scrollHeight;
  }
  return place;
}

const differ = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) > TOLERANCE_PX;

/** A person's own scrolling is no move. A page that scrolls because it has shrunk or grown is one. */
function hasMoved(before: Place, now: Place): boolean {
  const hasLayoutChanged = differ(before.inContent, now.inContent) || before.contentHeight !== now.contentHeight;
  return hasLayoutChanged && differ(before.onScreen, now.onScreen);
}

/** Gives a function that looks at the element, and tells whether it has stood in one place for long enough. */
function watch(element: Element): () => boolean {
  let place = placeOf(element);
  let since = performance.now();
  return () => {
    const now = placeOf(element);
    if (hasMoved(place, now)) since = performance.now();
    place = now;
    return performance.now() - since >= STEADY_MS;
  };
}

/**
 * A button for a decision. It lets pass the second click of a double click, a key that is held down, and any click
 * just after it appeared or moved, since those were meant for something else. Give it a new `key` for a new decision.
 */
export function SteadyButton({ onClick, ...props }: ButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const isSteadyNow = useRef(() => false as boolean);
  const [looksSteady, setLooksSteady] = useState(false);
  useEffect(() => {
    isSteadyNow.current = watch(button.current!);
    const timer = setInterval(() => setLooksSteady(isSteadyNow.current()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  function onAnyClick(event: MouseEvent<HTMLButtonElement>): void {
    if (event.detail > 1 || !isSteadyNow.current()) event.preventDefault();
    else onClick?.(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  return <Button {...props} ref={button} aria-disabled={!looksSteady} onClick={onAnyClick} onKeyDown={onKeyDown} />;
}
