export type Section = { heading?: string; page?: number; text: string };

const MAX_HEADING_CHARS = 200;

/** Gathers text under the headings that it follows. */
export class Outline {
  readonly #sections: Section[] = [];
  #above: { level: number; title: string }[] = [];
  #text = '';

  text(text: string): void {
    this.#text += text;
  }

  heading(level: number, given: string): void {
    const title = given.replaceAll(/\s+/g, ' ').trim();
    if (!title || title.length > MAX_HEADING_CHARS) return this.text(`\n\n${title}\n\n`);
    this.#endSection(level);
    this.#above = [...this.#above.filter((open) => open.level < level), { level, title }];
  }

  end(): Section[] {
    this.#endSection(0);
    return this.#sections;
  }

  #endSection(nextLevel: number): void {
    const last = this.#above.at(-1);
    // A heading with nothing under it would otherwise not be found at all.
    const text = this.#text.trim() || (last && last.level >= nextLevel ? last.title : '');
    const heading = [...new Set(this.#above.map(({ title }) => title))].join(' > ');
    if (text) this.#sections.push({ ...(heading && { heading }), text });
    this.#text = '';
  }
}
