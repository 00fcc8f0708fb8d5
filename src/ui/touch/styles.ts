import { css } from 'lit';

/** The well takes the room of buttons that the player has hidden. */
export const bareStyles = css`
  .touch.bare .stage {
    --below: 0px;
  }
  /* Here the width would hold the well back, so all the panels go above it. */
  @container (aspect-ratio < 0.58) {
    .touch.bare .stage:not(.low, .solo, .pair) {
      --above: calc(92px + var(--gap));
      --across: var(--middle);
      --_stack-gap: 0px;
      --_slot-height: 26px;
      --_pad: 3px;
      --_mute: none;
      grid-template:
        'stats stats tools' 44px
        'hold next tools' calc(48px + var(--gap))
        'board board board' minmax(0, 1fr)
        / 52px minmax(0, 1fr) auto;
      width: calc(var(--_cell) * var(--middle));
      column-gap: 4px;
    }
    .touch.bare .stage:not(.low, .solo, .pair) :is(.right, .legend) {
      display: contents;
    }
    .touch.bare .stage:not(.low, .solo, .pair) tetris-stats {
      margin: 0;
    }
    .touch.bare .stage:not(.low, .solo, .pair) :is(tetris-hold, tetris-next) {
      display: grid;
      height: 44px;
      margin-top: 4px;
    }
    .touch.bare .stage:not(.low, .solo, .pair) tetris-next {
      grid-area: next;
    }
    .touch.bare .stage:not(.low, .solo, .pair) tetris-toolbar {
      grid-area: tools;
    }
  }
`;
