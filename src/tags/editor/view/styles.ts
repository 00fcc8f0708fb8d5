import { BASE_STYLES } from '../../../ui/plain/base-styles.js';
import { css } from '../../../ui/plain/sheets.js';
import { INK_STYLES } from '../../diagram/picture/ink-styles.js';
import { CONTROL_STYLES } from './control-styles.js';

const LAYOUT_STYLES = css`
  :host {
    width: 760px;
    max-width: 100%;
  }
  * {
    min-width: 0;
  }
  .root,
  .panel {
    height: 100%;
  }
  .root[inert] {
    opacity: 0.5;
  }
  .panel {
    display: flex;
    flex-wrap: wrap;
    gap: 14px 18px;
    padding: 10px;
    overflow: auto;
  }
  .drawing,
  .details {
    flex: 1 1 280px;
  }
  .section,
  .palette {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  .section + .section {
    margin-top: 12px;
    padding-top: 10px;
    border-top: 1px solid var(--_line);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 6px;
  }
  .row > * {
    flex: 1 1 auto;
  }
  .row > label {
    flex: 99 1 110px;
  }
  .row > :is(.hold, .columns, .rows) {
    flex: 0 1 auto;
    min-width: 60px;
  }
  :is(.hold, .columns, .rows) input {
    width: 60px;
    min-width: 100%;
  }
  .copies > * {
    flex-basis: 40%;
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    text-align: center;
  }
  [dir='rtl'] .pager .icon {
    scale: -1 1;
  }
  .well {
    /* On a phone that lies on its side, the whole well is still in view. */
    width: min(100%, max(200px, min(80svh, 560px) * var(--_shape)));
    margin-inline: auto;
    cursor: crosshair;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .well svg {
    display: block;
    width: 100%;
    background-color: var(--_well);
    background-image: var(--tetris-image-well, none);
    background-position: center;
    background-size: cover;
  }
  .well .ink-grid {
    stroke: var(--_line);
    stroke-width: 0.5;
  }
  .cursor {
    display: none;
    fill: none;
    stroke: var(--_text);
    stroke-width: 1;
  }
  .cursor.hover {
    display: inline;
    opacity: 0.6;
  }
  .well:focus .cursor:not(.hover) {
    display: inline;
    stroke: var(--_accent);
    stroke-width: 1.5;
  }
  .keys {
    font-size: 11px;
    color: var(--_faint);
  }
  @media not (any-pointer: fine) {
    .keys {
      display: none;
    }
  }
  /* An empty notice takes no room. It cannot be hidden, because a screen reader must know of it before it is filled. */
  .notice:empty {
    position: absolute;
  }
  dialog {
    width: min(520px, 100vw);
    max-width: 100vw;
    max-height: 100svh;
    margin: auto;
    padding: 6px;
  }
  dialog > button {
    display: block;
    margin: 0 0 6px;
    margin-inline-start: auto;
  }
  tetris-game {
    display: block;
    width: 100%;
    height: min(600px, 100svh - 66px);
  }
`;

export const STYLES = BASE_STYLES + INK_STYLES + CONTROL_STYLES + LAYOUT_STYLES;
