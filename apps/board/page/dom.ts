export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings become text nodes. Nothing on this page is parsed as HTML, and its policy forbids that. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string | false)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false));
  return element;
}

/** Redraws a part only if it changed, and keeps the focus on the control with the same id. */
export function draw(id: string, ...children: (Node | false)[]): void {
  const [part, next] = [byId(id), h('div', {}, ...children)];
  if (part.innerHTML === next.innerHTML) return;
  const focused = part.contains(document.activeElement) ? document.activeElement!.id : '';
  part.replaceChildren(...next.childNodes);
  if (focused) (document.getElementById(focused) ?? part.querySelector('button'))?.focus();
}

export function timeOf(iso: string): string {
  return new Date(iso)
    .toLocaleString(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' })
    .replaceAll(' ', '\u00a0');
}

export function showError(message: string): void {
  const place = document.querySelector('dialog[open] .error') ?? byId('error');
  place.textContent = message;
}
