// The picture of a member's progress, on the picture thread. A phone shows it at about half its size.
import { createCanvas } from '@napi-rs/canvas';
import { FONT_FAMILY } from '../../../diagram/picture/canvas.js';
import { BLACK, css, GREEN, mix, RED, SLATE, WHITE } from '../../../diagram/picture/palette.js';
import type { ChartScene } from './chart.js';

const [WIDTH, HEIGHT] = [640, 340];
const MARGIN = { top: 30, right: 28, bottom: 70, label: 14 };
const LABEL = mix(BLACK, WHITE, 0.85);

export default function render({ lines, steps, dates }: ChartScene): Uint8Array {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  pen.fillStyle = css(SLATE);
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { font: `28px ${FONT_FAMILY}`, textBaseline: 'middle', lineJoin: 'round' });

  const labelsEnd = MARGIN.label + Math.max(...lines.map(({ label }) => pen.measureText(label).width));
  const [left, right, foot] = [labelsEnd + 2 * MARGIN.label, WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  const values = [...lines, ...steps].map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const heightOf = (value: number): number => foot - ((value - low) / (high - low)) * (foot - MARGIN.top);
  const points = steps.map(({ value }, index) => [
    left + (index / (steps.length - 1)) * (right - left),
    heightOf(value),
  ]);

  for (const { value, label } of lines) {
    pen.fillStyle = css(WHITE, 0.16);
    pen.fillRect(labelsEnd + MARGIN.label, heightOf(value) - 1, WIDTH - labelsEnd - 2 * MARGIN.label, 2);
    Object.assign(pen, { fillStyle: css(LABEL), textAlign: 'right' });
    pen.fillText(label, labelsEnd, heightOf(value));
  }
  pen.fillText(dates[1], WIDTH - MARGIN.label, HEIGHT - 28);
  pen.textAlign = 'left';
  if (dates[0] !== dates[1]) pen.fillText(dates[0], labelsEnd + MARGIN.label, HEIGHT - 28);

  Object.assign(pen, { strokeStyle: css(WHITE, 0.6), lineWidth: 3 });
  pen.beginPath();
  for (const [across, down] of points) pen.lineTo(across, down);
  pen.stroke();

  // Each result has its own shape, so that none depends on colour alone.
  const radius = steps.length > 20 ? 8 : 11;
  for (const [index, [across, down]] of points.entries()) {
    const tip = 1 - 2 * steps[index].score;
    pen.fillStyle = css(tip === 0 ? LABEL : mix(tip < 0 ? GREEN : RED, WHITE, 0.25));
    pen.beginPath();
    if (tip === 0) pen.arc(across, down, 0.8 * radius, 0, 2 * Math.PI);
    for (const side of tip === 0 ? [] : [-1, 0, 1])
      pen.lineTo(across + side * radius, down + tip * radius * (side ? -0.8 : 1));
    pen.fill();
  }
  return canvas.encodeSync('png');
}
