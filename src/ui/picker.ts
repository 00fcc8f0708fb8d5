import { html, nothing, type TemplateResult } from 'lit';

interface Picker<Value> {
  readonly id: string;
  readonly label: string;
  /** The id of an element that explains the chosen value. */
  readonly describedBy?: string;
  readonly values: readonly Value[];
  readonly chosen: unknown;
  textOf(value: Value): string;
  choose(value: Value): void;
}

/** A drop-down list with its label, for the menus of a game and of a match. */
export function renderPicker<Value>({
  id,
  label,
  describedBy,
  values,
  chosen,
  textOf,
  choose,
}: Picker<Value>): TemplateResult {
  const onChange = ({ target }: Event): void => choose(values[(target as HTMLSelectElement).selectedIndex]);
  const renderOption = (value: Value): TemplateResult =>
    html`<option .selected=${value === chosen} .textContent=${textOf(value)}></option>`;
  return html`
    <label class="label" for=${id} .textContent=${label}></label>
    <select id=${id} aria-describedby=${describedBy ?? nothing} @change=${onChange}>
      ${values.map(renderOption)}
    </select>
  `;
}
