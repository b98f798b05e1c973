import { css, html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Link, Watching } from '../link.ts';
import './device-card.ts';
import './port-picker.ts';

/** The dice and readers at this table, and the way to add another. */
@customElement('device-page')
export class DevicePage extends LitElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; gap: 1rem; }
  `;

  @property({ attribute: false }) declare link: Link;
  protected readonly watching = new Watching(this, ['devices']);

  override render() {
    const devices = this.link.feeds.devices ?? [];
    return html`${repeat(
      devices,
      ({ id }) => id,
      (device) => html`<device-card .link=${this.link} .device=${device}></device-card>`,
    )}
      <port-picker .link=${this.link} .devices=${devices}></port-picker>`;
  }
}
