import { css } from 'lit';

/** The box of a game or a match in the page. It fills the width that it is given, up to the tag's own `--_max-width`. */
export const hostStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: min(100%, var(--_max-width));
    max-height: 100%;
    writing-mode: horizontal-tb;
  }
  /* With this, the page's margins fit too. It needs the test, as browsers accept any value that has a variable in it. */
  @supports (width: calc-size(stretch, size)) {
    :host {
      width: calc-size(stretch, min(size, var(--_max-width)));
    }
  }
`;
