import { expect, fixture } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import 'tetris-game-element/editor';

describe('<tetris-editor>', () => {
  it('is painted with keys and a mouse, and is part of its form', async () => {
    const form = await fixture<HTMLFormElement>(
      '<form><tetris-editor name="board" board="X........."></tetris-editor></form>',
    );
    const editor = form.querySelector('tetris-editor')!;
    editor.focus();
    for (const press of ['ArrowRight', 't']) await sendKeys({ press });
    const { right, bottom } = editor.shadowRoot!.querySelector('[part=well]')!.getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(right - 10), Math.round(bottom - 10)] });
    expect(new FormData(form).get('board')).to.equal('XT.......T');

    form.reset();
    expect(editor.value).to.equal('X.........');
  });

  it('takes properties that were set before it was defined', async () => {
    const editor = document.implementation.createHTMLDocument().createElement('tetris-editor');
    Object.assign(editor, { name: 'board', marks: '1...', board: 'XX..' });
    const form = await fixture<HTMLFormElement>('<form></form>');
    form.append(editor);
    expect([new FormData(form).get('board'), editor.marks]).to.deep.equal(['XX..', '1...']);
  });
});
