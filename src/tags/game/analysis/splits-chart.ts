import { html, nothing, type TemplateResult } from 'lit';
import type { Texts } from '../../../i18n/texts.js';
import { stretchesOf, type Stretch, type Study } from './study.js';

/**
 * Bars for the time that each stretch of lines took. They sit in a table of the same times, which a screen reader can
 * read.
 */
export function renderSplitsChart(texts: Texts, study: Study): TemplateResult | typeof nothing {
  const stretches = stretchesOf(study);
  if (stretches.length === 0) return nothing;
  const hasRival = stretches[0].rivalTime !== null;
  // A bar is the time for each line, so that a last stretch of fewer lines does not look fast.
  const perLine = ({ from, to }: Stretch, time: number | null): number => (time ?? 0) / (to - from + 1);
  const longest = Math.max(
    1,
    ...stretches.flatMap((each) => [perLine(each, each.time), perLine(each, each.rivalTime)]),
  );

  // The widths go through the style object, which a strict content security policy allows.
  const renderBar = (kind: string, time: number): TemplateResult =>
    html`<div class="bar ${kind}" .style=${`width: ${(100 * time) / longest}%`}></div>`;
  const renderHeading = (kind: string, name: string): TemplateResult =>
    html`<th scope="col">
      <span .textContent=${name}></span>
      <div class="bar key ${kind}"></div>
    </th>`;
  const renderTime = (kind: string, time: number | null): TemplateResult =>
    html`<td class=${kind} .textContent=${time === null ? '–' : texts.time(time, 1)}></td>`;
  const renderRow = (stretch: Stretch): TemplateResult => {
    const { from, to, time, rivalTime } = stretch;
    return html`
      <tr>
        <th scope="row"><span dir="ltr" .textContent=${`${from}–${to}`}></span></th>
        <td class="bars" aria-hidden="true">
          ${renderBar('own', perLine(stretch, time))}
          ${rivalTime === null ? nothing : renderBar('rival', perLine(stretch, rivalTime))}
        </td>
        ${renderTime('own', time)} ${hasRival ? renderTime('rival', rivalTime) : nothing}
      </tr>
    `;
  };
  return html`
    <section>
      <div class="label heading" id="splits" .textContent=${texts.get('splits')}></div>
      <table aria-labelledby="splits">
        <thead>
          <tr>
            <th scope="col" .textContent=${texts.get('lines')}></th>
            <td aria-hidden="true"></td>
            ${hasRival ? renderHeading('own', texts.get('thisGame')) : html`<th scope="col" .textContent=${texts.get('time')}></th>`}
            ${hasRival ? renderHeading('rival', texts.get(study.rivalName)) : nothing}
          </tr>
        </thead>
        <tbody>
          ${stretches.map(renderRow)}
        </tbody>
      </table>
    </section>
  `;
}
