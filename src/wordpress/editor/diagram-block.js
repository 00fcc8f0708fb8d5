// The diagram block in the editor: its sidebar and its preview.
(({ blockEditor, blocks, element }, shared) => {
  const { createElement: h, Fragment } = element;
  const { previewAttributes, previewRef, Sidebar } = shared;
  const { options, panels } = shared.diagram;

  const controls = { board: shared.DiagramBoard, messages: shared.ListedWording };

  function Preview({ attributes }) {
    const { align, size } = attributes;
    const shown = previewAttributes(attributes, options, ['size', 'height']);
    return h(
      'div',
      blockEditor.useBlockProps({ style: { textAlign: align === 'center' ? align : undefined } }),
      h('tetris-diagram', { ...shown, style: { fontSize: size > 0 ? size : undefined }, ref: previewRef }),
    );
  }

  blocks.registerBlockType('tetris-game-element/diagram', {
    edit: (block) => h(Fragment, null, h(Sidebar, { block, options, panels, controls }), h(Preview, block)),
    save: () => null,
  });
})(window.wp, window.tetrisGameBlock);
