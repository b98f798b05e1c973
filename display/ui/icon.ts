import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

/** Draws an icon imported as `lucide-static/icons/NAME.svg?raw`. It is markup, so never pass it anyone's text. */
export const icon = (source: string): TemplateResult =>
  html`<span class="icon" aria-hidden="true">${unsafeHTML(source)}</span>`;
