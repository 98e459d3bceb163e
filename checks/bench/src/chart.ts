import { format } from './report.ts';

const [LABELS, BARS, ROW, HEAD] = [220, 380, 26, 40];

export type Panel = { title: string; rows: [label: string, value: number][] };

const heightOf = ({ rows }: Panel): number => HEAD + rows.length * ROW;

function colourOf(label: string): string {
  if (label.startsWith('Ferrule')) return '#0b7a75';
  return label.startsWith('Floor') ? '#d0d4d9' : '#6b7280';
}

function draw({ title, rows }: Panel, top: number): string[] {
  const most = Math.max(...rows.map(([, value]) => value));
  const bars = rows.map(([label, value], index) => {
    const [y, width] = [top + HEAD + index * ROW, Math.round((value / most) * BARS)];
    return [
      `<text x="${LABELS - 8}" y="${y + 14}" text-anchor="end">${label}</text>`,
      `<rect x="${LABELS}" y="${y}" width="${width}" height="19" fill="${colourOf(label)}"/>`,
      `<text x="${LABELS + width + 6}" y="${y + 14}">${format(value)}</text>`,
    ].join('');
  });
  return [`<text x="${LABELS}" y="${top + 28}" font-weight="bold">${title}</text>`, ...bars];
}

/** Bar charts as one SVG, one under another, with Ferrule's rows in colour. */
export function barChart(...panels: Panel[]): string {
  const topOf = (index: number): number => panels.slice(0, index).reduce((sum, panel) => sum + heightOf(panel), 0);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${LABELS + BARS + 70}" height="${topOf(panels.length) + 10}" font-family="sans-serif" font-size="13">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...panels.flatMap((panel, index) => draw(panel, topOf(index))),
    '</svg>\n',
  ].join('\n');
}
