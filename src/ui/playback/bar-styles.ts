import { css } from 'lit';

export const barStyles = css`
  .root {
    display: grid;
    direction: ltr;
    container-type: inline-size;
  }
  .root > div {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  span {
    padding-left: 4px;
    white-space: nowrap;
  }
  button,
  select {
    min-width: 44px;
    height: 44px;
    padding: 0 0.2em;
  }
  input {
    display: block;
    width: 100%;
    height: 28px;
    accent-color: var(--_accent);
  }
  .track {
    flex: 1;
    position: relative;
  }
  /* It is as wide as the path of the thumb's middle. */
  .track svg {
    position: absolute;
    inset: 1px 8px auto;
    width: calc(100% - 16px);
    height: 7px;
    overflow: visible;
    stroke-linecap: butt;
    pointer-events: none;
  }
  .track path {
    vector-effect: non-scaling-stroke;
  }
  /* Long words grow upwards, over the well's edge, so that none is cut off and no button moves. */
  .review > div {
    align-items: end;
    height: 46px;
  }
  p {
    flex: 1;
    z-index: 1;
    display: grid;
    align-content: center;
    min-height: 44px;
    background: var(--_background);
    direction: var(--_direction);
    font-size: clamp(11px, 2.6cqw, 14px);
  }
  p b {
    color: var(--_accent);
  }
  select {
    margin-right: auto;
  }
  .words {
    padding: 0 0.7em;
    line-height: 1.1;
  }
  :disabled {
    opacity: 0.4;
    pointer-events: none;
  }
  @container (width < 340px) {
    button,
    select {
      min-width: 0;
      flex: 0 1 40px;
      appearance: none;
      text-align: center;
    }
    select {
      flex: none;
    }
    .review button {
      flex: 0 0 44px;
    }
    .words {
      flex: 1 0 min-content;
      padding: 0 0.2em;
      font-size: 10px;
    }
  }
`;
