import { css, html, LitElement, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import erase from 'lucide-static/icons/delete.svg?raw';
import { icon } from './icon.ts';
import { base } from './styles.ts';

/** Up to this many amounts, each has a button of its own. */
const FEW = 10;

/** Sends `amount` with a whole number from `min` to `max`: one tap for a few tokens, a keypad for more. */
@customElement('amount-picker')
export class AmountPicker extends LitElement {
  static override styles = [
    base,
    css`
      :host { display: block; }
      .few, form { display: grid; gap: 0.25rem; }
      .few { grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr)); }
      form { grid-template-columns: repeat(4, 1fr); }
      button { padding: 0 0.2rem; }
      .figure { font-size: 1.35rem; }
      /* They look like the game's money, and so not like the dice that may lie just below. */
      .few button { --face: var(--token); border-radius: var(--target); }
      input { grid-column: span 2; width: 100%; font-size: 1.35rem; font-weight: 700; text-align: end; }
      input::placeholder { font-size: 0.9rem; font-weight: 500; }
      [type='submit'] { grid-column: span 2; }
      .presets, .error { grid-column: 1 / -1; }
      .presets { gap: 0.25rem; }
      .presets button { flex: 1; flex-direction: column; gap: 0; padding: 0.2rem 0.5rem; }
    `,
  ];

  @property({ type: Number }) min = 0;
  @property({ type: Number }) max = 0;
  /** The verb on the button, such as "Pay". */
  @property() label = 'OK';
  /** What goes before a figure, such as "$". */
  @property() unit = '';
  /** Amounts that one tap fills in, such as a fair share. */
  @property({ attribute: false }) presets: { label: string; amount: number }[] = [];
  @state() private digits = '';

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('min') || changed.has('max')) this.digits = '';
  }

  override render() {
    const count = this.max - this.min + 1;
    if (count > FEW) return this.#keypad();
    return html`<div class="few" role="group" aria-label=${this.label}>
      ${Array.from({ length: count }, (_, index) => this.min + index).map(
        (amount) =>
          html`<button class="figure" aria-label="${this.label} ${this.#show(amount)}"
            @click=${() => this.#send(amount)}>${this.#show(amount)}</button>`,
      )}
    </div>`;
  }

  #keypad() {
    const { digits, min, max } = this;
    const amount = Number(digits);
    const fits = digits !== '' && amount >= min && amount <= max;
    const range = `${this.#show(min)} to ${this.#show(max)}`;
    const key = (digit: number) =>
      html`<button type="button" class="figure" @click=${() => this.#type(`${this.digits}${digit}`)}>${digit}</button>`;
    const submit = (event: Event) => {
      event.preventDefault();
      if (fits) this.#send(amount);
    };
    const presets = this.presets.filter((preset) => preset.amount >= min && preset.amount <= max);
    return html`<form @submit=${submit}>
      <input inputmode="none" autocomplete="off" aria-label="Amount" placeholder=${range}
        .value=${live(digits && this.#show(amount))}
        @input=${(event: { target: HTMLInputElement }) => this.#type(event.target.value)} />
      <button type="submit" class="primary" ?disabled=${!fits}>${this.label} ${fits ? this.#show(amount) : ''}</button>
      ${[1, 2, 3].map(key)}
      <button type="button" aria-label="Erase" @click=${() => this.#type(digits.slice(0, -1))}>${icon(erase)}</button>
      ${[4, 5, 6, 0, 7, 8, 9].map(key)}
      <button type="button" @click=${() => this.#type(String(max))}>All</button>
      ${
        presets.length > 0
          ? html`<div class="presets row">${presets.map(
              ({ label, amount }) =>
                html`<button type="button" @click=${() => this.#type(String(amount))}>
                  <span class="hint">${label}</span> ${this.#show(amount)}</button>`,
            )}</div>`
          : ''
      }
      ${amount > max ? html`<p class="error" role="alert">Choose from ${range}.</p>` : ''}
    </form>`;
  }

  #show(amount: number): string {
    return this.unit + amount.toLocaleString('en');
  }

  #type(text: string): void {
    const digits = text.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
    this.digits = digits.slice(0, String(this.max).length + 1);
    this.requestUpdate();
  }

  #send(amount: number): void {
    this.digits = '';
    this.dispatchEvent(new CustomEvent('amount', { detail: amount }));
  }
}
