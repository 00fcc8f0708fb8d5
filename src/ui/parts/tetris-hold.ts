import { PreviewPart, type Previews } from './preview-part.js';

/**
 * The piece in hold. It takes no room under rules that have no hold.
 *
 * @tag tetris-hold
 */
export class TetrisHold extends PreviewPart {
  protected override selectPlay(): readonly unknown[] {
    const { held, canSwap } = this.shown.state.dealer;
    return [held, canSwap];
  }

  protected get previews(): Previews {
    const { dealer, rules, setup } = this.shown.state;
    const hasHold = rules.actions.includes('hold') || !!setup.hold;
    return {
      title: 'hold',
      pieces: dealer.held ? [dealer.held] : [],
      slots: hasHold ? 1 : 0,
      isDimmed: !dealer.canSwap,
    };
  }
}
