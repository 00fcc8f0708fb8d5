// The block that holds the owner's content for one screen, and the buttons that add it.
(({ blockEditor, blocks, components, data, element }, shared) => {
  const { createElement: h } = element;
  const { screens } = shared;

  const SCREEN_BLOCK = 'tetris-game-element/screen';

  /** A button adds its screen's block, or goes to the one that is there. */
  function Screens({ clientId }) {
    const present = data.useSelect((select) => select('core/block-editor').getBlocks(clientId), [clientId]);
    const { insertBlock, selectBlock } = data.useDispatch('core/block-editor');

    function add(screen) {
      const paragraph = blocks.createBlock('core/paragraph');
      insertBlock(blocks.createBlock(SCREEN_BLOCK, { screen }, [paragraph]), present.length, clientId, false);
      selectBlock(paragraph.clientId);
    }
    return Object.entries(screens).map(([screen, label]) => {
      const block = present.find(({ attributes }) => attributes.screen === screen);
      const onClick = () => (block ? selectBlock(block.clientId) : add(screen));
      // The icon is a character of a font, which would otherwise be part of the button's name.
      return h(
        components.Button,
        { key: screen, 'aria-label': label, variant: 'secondary', icon: block ? 'edit' : 'plus', onClick },
        label,
      );
    });
  }

  function ScreenEditor({ attributes }) {
    return h(
      'div',
      blockEditor.useBlockProps({ className: 'tetris-game-screen-editor' }),
      h('small', null, screens[attributes.screen]),
      h('div', blockEditor.useInnerBlocksProps({ className: 'wp-block-tetris-game-element-screen' })),
    );
  }

  blocks.registerBlockType(SCREEN_BLOCK, { edit: ScreenEditor, save: () => h(blockEditor.InnerBlocks.Content) });

  Object.assign(shared, { Screens, SCREEN_BLOCK });
})(window.wp, window.tetrisGameBlock);
