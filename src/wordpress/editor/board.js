// The control for a board: a button that opens `<tetris-editor>` in a dialog, since the sidebar is too narrow to draw in.
(({ components, element }, shared) => {
  const { createElement: h, useEffect, useRef, useState } = element;
  const { controls, loaderUrl, texts, toSaved, toText } = shared;

  const USUAL_COLUMNS = 10;
  /** These only make sense together, and the editor may have read them all from the board's text. */
  const PICTURE = ['board', 'marks', 'columns'];

  /** `edits` maps the editor's properties to the block's settings. */
  function readEditor(editor, edits) {
    const { board, columns } = editor;
    const isUsual = columns === USUAL_COLUMNS;
    const own = {
      columns: isUsual ? '' : columns,
      // A diagram learns its width from its rows.
      board: board || isUsual || edits.columns ? board : '.'.repeat(columns),
    };
    return Object.fromEntries(Object.keys(edits).map((name) => [name, own[name] ?? editor[name] ?? '']));
  }

  /** A setting stays as it was saved until the author changes that very thing, so unreadable text is not lost. */
  function connect(editor, edits, { attributes, setAttributes }) {
    for (const [name, setting] of Object.entries(edits)) {
      // A board brings its own width, and another would cut it.
      if (name !== 'columns' || !attributes.board) editor[name] = toText(attributes[setting]);
    }
    // The dialog cannot see into the editor, and would send the focus back to its own first button.
    editor.addEventListener('keydown', (event) => event.key === 'Tab' && event.stopPropagation());
    let before = readEditor(editor, edits);
    editor.addEventListener('input', () => {
      const now = readEditor(editor, edits);
      const changed = Object.keys(edits).filter((name) => now[name] !== before[name]);
      const isRedrawn = changed.some((name) => PICTURE.includes(name));
      const picture = isRedrawn ? PICTURE.filter((name) => edits[name] && (now[name] || name === 'columns')) : [];
      const saved = (name) => [edits[name], toSaved({ type: typeof now[name] }, now[name])];
      before = now;
      setAttributes(Object.fromEntries([...changed, ...picture].map(saved)));
    });
  }

  function Drawing({ edits, block }) {
    const editor = useRef();
    const [hasFailed, setHasFailed] = useState(false);
    useEffect(() => {
      import(loaderUrl)
        .then(() => window.customElements.whenDefined('tetris-editor'))
        .then(
          () => editor.current && connect(editor.current, edits, block),
          () => setHasFailed(true),
        );
    }, []);
    if (!hasFailed) return h('tetris-editor', { ref: editor, theme: 'light' });

    // A CDN may serve the modules without CORS headers.
    return h(components.TextareaControl, {
      label: texts.boardText,
      value: toText(block.attributes.board),
      onChange: (text) => block.setAttributes({ board: toSaved({ type: 'string' }, text) }),
      style: { fontFamily: 'monospace' },
    });
  }

  const boardControl = (edits) =>
    function Board({ field: { label, help, value, onChange }, block }) {
      const [isOpen, setIsOpen] = useState(false);
      const close = () => setIsOpen(false);
      const dialog = { title: label, className: 'tetris-game-drawing', onRequestClose: close };
      // With a control after the editor, Tab stays in the dialog when it leaves the editor.
      const done = h(components.Button, { variant: 'primary', onClick: close }, texts.done);
      return h(
        components.BaseControl,
        { help },
        h(
          'div',
          { className: 'tetris-game-buttons' },
          h(components.Button, { variant: 'secondary', onClick: () => setIsOpen(true) }, texts.draw),
          value && h(components.Button, { variant: 'tertiary', onClick: () => onChange('') }, texts.remove),
        ),
        isOpen && h(components.Modal, dialog, h(Drawing, { edits, block }), done),
      );
    };

  const common = { board: 'board', hold: 'hold' };
  controls.board = boardControl({ ...common, columns: 'columns', queue: 'queue', goal: 'goal', rules: 'rules' });
  shared.DiagramBoard = boardControl({ ...common, marks: 'marks', queue: 'next', caption: 'caption' });
})(window.wp, window.tetrisGameBlock);
