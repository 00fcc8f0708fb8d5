import { css } from 'lit';

/** What a replay changes in the layout of its tag. */
export const replayStageStyles = css`
  @media (pointer: coarse) {
    .replay :is(.right tetris-toolbar, tetris-overlay) {
      --_target: 44px;
    }
  }
  /* On a phone on its side, the bar leaves a well that is too slim for a card, and panels too slim for their titles. */
  @container (aspect-ratio > 1.3) and (height < 340px) {
    .replay .stage {
      --_titles: none;
    }
    .replay .stage > tetris-board {
      --_sheet-width: 250px;
      --_widest-sheet: 250px;
      --_main-share: 28%;
      --_figure-share: 20%;
      z-index: 1;
    }
    .replay .stage tetris-toolbar {
      position: absolute;
      inset: var(--margin) var(--margin) auto auto;
      width: 44px;
    }
    .replay .stage tetris-playback {
      justify-self: center;
      width: min(100cqw - 16px, 420px);
    }
  }
`;

/** The bar of a solo game has one more row, for its review. Where the height is short, that goes beside the others. */
export const reviewStageStyles = css`
  .replay {
    --below: 126px;
  }
  .replay .stage tetris-playback {
    justify-self: center;
    width: max(100%, min(100cqw - 16px, 340px));
  }
  @container (aspect-ratio > 1.3) and (height < 340px) {
    .replay .stage {
      --below: 80px;
    }
    .replay .stage tetris-playback {
      grid-template-columns: 1fr 1fr;
      align-items: end;
      gap: 12px;
      width: min(100cqw - 16px, 720px);
    }
  }
`;
