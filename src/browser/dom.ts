// Nodes are made one by one and never from markup, so text stays text and Trusted Types need no policy.

/** `null` removes an attribute. */
export function setAttributes<Target extends Element>(element: Target, attributes: Record<string, unknown>): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

export function make(tag: string, attributes: Record<string, unknown>, ...children: (Node | string)[]): HTMLElement {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}
