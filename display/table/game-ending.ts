import { css, html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import chart from 'lucide-static/icons/chart-line.svg?raw';
import crown from 'lucide-static/icons/crown.svg?raw';
import again from 'lucide-static/icons/repeat.svg?raw';
import { listOf } from '../../shared/english.ts';
import { icon } from '../ui/icon.ts';
import { playerMark } from '../ui/mark.ts';
import { base } from '../ui/styles.ts';
import type { Table } from './table.ts';

/** Who won, and what next. It folds away, so that the last position can be seen. */
@customElement('game-ending')
export class GameEnding extends LitElement {
  static override styles = [
    base,
    css`
      :host { display: flex; flex-direction: column; }
      :host([folded]) { margin-top: 0 !important; }
      section.card { width: 34rem; max-width: 100%; padding: 0; overflow: auto; outline: 0.22rem solid var(--accent); box-shadow: 0 0 5rem 5rem color-mix(in srgb, var(--felt-deep) 85%, transparent); animation: arrive 0.5s ease-out; }
      header {
        display: grid; justify-items: center; gap: 0.2rem; padding: min(3vh, 2rem) 1rem; color: var(--on-colour); text-align: center;
        background: repeating-conic-gradient(at 50% 45%, #ffffff14 0 10deg, transparent 0 20deg) var(--colour);
      }
      .crown { display: flex; font-size: 2.8rem; }
      .crown svg { fill: var(--accent); }
      h2 { font-size: 3rem; }
      h2.long { font-size: 1.7rem; }
      .body { padding: 1rem; }
      .row button { flex: 1 1 40%; }
      @keyframes arrive { from { scale: 0.8; } 60% { scale: 1.03; } }
    `,
  ];

  @property({ attribute: false }) declare table: Table;
  @property({ type: Boolean, reflect: true }) folded = false;

  override render() {
    const { context, display, stage, link, open, setUp } = this.table;
    const fold = () => {
      this.folded = !this.folded;
    };
    if (this.folded)
      return html`<button class="primary" @click=${fold}>${icon(crown)} Show the result</button>`;
    const { winners, players } = context.scene;
    const marks = winners.map((id) => display.mark(id, players));
    const [only] = marks.length === 1 ? marks : [];
    const names = listOf(winners.map(context.name));
    const verdict = marks.length === 0 ? 'Nobody wins' : `${names} ${only ? 'wins' : 'win'}`;
    return html`<section class="card" aria-labelledby="verdict">
      <header style="--colour: ${only?.colour ?? 'var(--ink)'}; --on-colour: ${only?.ink ?? 'var(--paper)'}">
        ${marks.length > 0 ? html`<span class="crown">${icon(crown)}</span>` : ''}
        <h2 id="verdict" class=${verdict.length > 22 ? 'long' : ''}>${only ? '' : marks.map(playerMark)} ${verdict}</h2>
      </header>
      <div class="body stack">
        ${display.ending?.(context)}
        <div class="row">
          <button class="primary" @click=${() => stage.send('rematch', link.stamp())}>${icon(again)} Rematch</button>
          <button @click=${() => setUp(true)}>New game</button>
          <button @click=${() => open('report')}>${icon(chart)} How it went</button>
          <button @click=${fold}>See the board</button>
        </div>
      </div>
    </section>`;
  }
}
