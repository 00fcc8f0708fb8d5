import { messageOf } from '../../../core/formats/values.js';
import { translationOf, Translator } from '../../../ui/plain/translator.js';
import { Refusal } from '../model/draft.js';
import { ENGLISH, type EditorMessages } from '../texts.js';

/** The editor's texts. They are English until the translation has arrived. */
export class Words extends Translator<EditorMessages> {
  constructor(locale: string, own: Partial<EditorMessages> | null) {
    super(locale, { ...ENGLISH, ...translationOf<EditorMessages>('editor', locale), ...own });
  }

  /** Only a `Refusal` is translated. The readers of boards, queues and goals give their causes in English. */
  cause(error: unknown): string {
    return error instanceof Refusal ? this.get(error.key) : messageOf(error);
  }
}
