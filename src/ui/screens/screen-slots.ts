import { html, type TemplateResult } from 'lit';

/** The screens that take a page's own content. */
export type ScreenSlot = 'ready' | 'paused' | 'over';

export function isScreenContent({ slot }: Element): boolean {
  return slot === 'ready' || slot === 'paused' || slot === 'over';
}

/** Put these inside a child element, to pass the page's content on to that element's slots of the same names. */
export function forwardScreenSlots(): TemplateResult {
  return html`
    <slot name="ready" slot="ready"></slot>
    <slot name="paused" slot="paused"></slot>
    <slot name="over" slot="over"></slot>
  `;
}
