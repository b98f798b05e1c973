import { html, svg, type TemplateResult } from 'lit';
import type { Mark } from '../game-display.ts';

/** Each shape, about the origin and within a radius of 10 or so, drawn to look equally heavy. */
export const SHAPE_PATHS: Record<Mark['shape'], string> = {
  circle: 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z',
  square: 'M-8-8h16v16h-16z',
  triangle: 'M0-9.5 10 8h-20z',
  diamond: 'M0-10.5 9.5 0 0 10.5-9.5 0z',
  star: 'M0-10 3.1-3.5 10.2-2.6 5 2.4 6.3 9.5 0 6-6.3 9.5-5 2.4-10.2-2.6-3.1-3.5z',
  hexagon: 'M0-10 8.7-5v10L0 10-8.7 5v-10z',
};

/** A player's mark inside an `<svg>`, centred on a point. */
export const markShape = ({ colour, ink, shape }: Mark, x = 0, y = 0, radius = 10): TemplateResult =>
  svg`<path d=${SHAPE_PATHS[shape]} transform="translate(${x} ${y}) scale(${radius / 10})"
    fill=${colour} stroke=${ink} stroke-width="1.6" stroke-linejoin="round" />`;

/** A player's mark among text, and as tall as it. */
export const playerMark = (mark: Mark): TemplateResult =>
  html`<svg class="mark" viewBox="-12 -12 24 24" width="1.2em" height="1.2em" aria-hidden="true"
    style="flex: none; vertical-align: -0.22em">${markShape(mark)}</svg>`;
