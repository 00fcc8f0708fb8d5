// The feature that a diagram loads for marks, pieces beside the board, wiki markup, a garbage row or classic colours.
// It also mirrors pages and restores the rows that Markdown has rewritten, which few pages need.
import { provide } from '../../../browser/loading/registry.js';
import { mirrorPage } from '../picture/pages.js';
import { readWikiMarkup } from '../picture/wiki-markup.js';
import { readTracedBoard } from '../view/markdown.js';
import { annotate } from './annotate.js';
import { describeAnnotations } from './describe.js';
import { drawAnnotations } from './draw.js';

const code = { annotate, describeAnnotations, drawAnnotations, mirrorPage, readTracedBoard, readWikiMarkup };

export type AnnotationCode = typeof code;

provide('diagram annotations', code);
