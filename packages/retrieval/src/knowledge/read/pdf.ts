import type { Section } from './outline.ts';

export async function pdfSections(bytes: Uint8Array): Promise<Section[]> {
  const { extractText, getDocumentProxy } = await import('unpdf').catch(() => {
    throw new Error('Reading a PDF needs unpdf, which could not be loaded. Run: npm install unpdf');
  });
  let pages: string[];
  try {
    // PDF.js takes over the buffer that it is given, and would write warnings to the console.
    const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    pages = (await extractText(document).finally(() => document.loadingTask.destroy())).text;
  } catch (cause) {
    const { name, message } = cause as Error;
    throw new Error(
      name === 'PasswordException' ? 'The PDF needs a password.' : `The PDF could not be read: ${message}`,
      { cause },
    );
  }
  if (!pages.some((text) => text.trim()))
    throw new Error('The PDF holds no text. If it is a scan, run it through OCR first.');
  return pages.map((text, i) => ({ page: i + 1, text: text.replaceAll('\0', '') }));
}
