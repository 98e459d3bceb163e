const [LABELS, BARS, ROW, TOP] = [220, 380, 26, 40];

/** A bar chart as SVG, with Ferrule's rows in colour. */
export function barChart(title: string, rows: [label: string, value: number][]): string {
  const most = Math.max(...rows.map(([, value]) => value));
  const bars = rows.map(([label, value], index) => {
    const [y, width] = [TOP + index * ROW, Math.round((value / most) * BARS)];
    const colour = label.startsWith('Ferrule') ? '#0b7a75' : label.startsWith('Floor') ? '#d0d4d9' : '#6b7280';
    return [
      `<text x="${LABELS - 8}" y="${y + 14}" text-anchor="end">${label}</text>`,
      `<rect x="${LABELS}" y="${y}" width="${width}" height="19" fill="${colour}"/>`,
      `<text x="${LABELS + width + 6}" y="${y + 14}">${Math.round(value).toLocaleString('en-US')}</text>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${LABELS + BARS + 70}" height="${TOP + rows.length * ROW + 10}" font-family="sans-serif" font-size="13">`,
    `<rect width="100%" height="100%" fill="#fff"/><text x="${LABELS}" y="24" font-weight="bold">${title}</text>`,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
