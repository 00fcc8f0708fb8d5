// The feature that a diagram loads on a page that is not in English.
import { provide } from '../../../browser/loading/registry.js';
import { findTranslation } from '../picture/translations.js';

provide('diagram languages', findTranslation);
