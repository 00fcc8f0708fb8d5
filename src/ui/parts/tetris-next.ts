import { PreviewPart, type Previews } from './preview-part.js';

/**
 * The pieces that come next. It takes no room in a game without previews.
 *
 * @tag tetris-next
 */
export class TetrisNext extends PreviewPart {
  protected override selectPlay(): readonly unknown[] {
    return [this.shown.state.falling];
  }

  protected get previews(): Previews {
    const { previews, setup } = this.shown.state;
    const slots = setup.queueOnly ? Math.min(setup.previews, setup.queue.length) : setup.previews;
    return { title: 'next', pieces: previews, slots };
  }
}
