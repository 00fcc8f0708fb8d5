// The sliders and number fields of the settings.
import { html, type TemplateResult } from 'lit';

/** `shown` is the value in words. Without a `field` to type it in, those words stand beside the slider. */
export function renderSlider(
  name: string,
  value: number,
  max: number,
  shown: string,
  change: (value: number) => void,
  field: TemplateResult = html`<output aria-hidden="true" .textContent=${shown}></output>`,
): TemplateResult {
  const onInput = ({ target }: Event): void => change((target as HTMLInputElement).valueAsNumber);
  return html`
    <div class="row">
      <span aria-hidden="true" .textContent=${name}></span>
      ${field}
      <input
        aria-label=${name}
        type="range"
        max=${max}
        aria-valuetext=${shown}
        .valueAsNumber=${value}
        @input=${onInput}
      />
    </div>
  `;
}

/**
 * The browser says what is wrong with a number, in the player's language. Until that is corrected, the old value
 * stays in use.
 */
export function renderNumberField(
  name: string,
  value: number,
  [min, max]: [number, number],
  unit: string,
  change: (value: number) => void,
): TemplateResult {
  const text = value === Infinity ? '' : String(value);
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity() && field.value) change(field.valueAsNumber);
  };
  const onBlur = ({ target }: Event): unknown =>
    (target as HTMLInputElement).value || ((target as HTMLInputElement).value = text);
  return html`
    <span class="field">
      <input
        type="number"
        step="any"
        min=${min}
        max=${max}
        aria-label="${name} (${unit})"
        placeholder=${value === Infinity ? '∞' : ''}
        .defaultValue=${text}
        .value=${text}
        @change=${onChange}
        @blur=${onBlur}
      />
      <span aria-hidden="true" .textContent=${unit}></span>
    </span>
  `;
}
