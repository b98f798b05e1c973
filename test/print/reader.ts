import { getDocumentProxy } from 'unpdf';

const toMm = (points) => Math.round((points / 72) * 254) / 10;

/** Reads a PDF back with PDF.js. Each page has its size, its `text`, and each run of text with its place, in mm. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view.map(toMm);
    const runs = (await page.getTextContent()).items
      .filter(({ str }) => str.trim() !== '')
      .map(({ str, transform, width: length }) => ({
        text: str,
        left: toMm(transform[4]),
        middle: toMm(transform[4] + length / 2),
        right: toMm(transform[4] + length),
        y: toMm(transform[5]),
      }));
    const text = runs.map((run) => run.text).join(' ');
    pages.push({ width, height, runs, text, title: runs[0].text });
  }
  await pdf.destroy();
  return pages;
}

export const titled = (pages, pattern) => pages.filter(({ title }) => pattern.test(title));

export const wordsOn = (pages) => pages.flatMap(({ runs }) => runs.map(({ text }) => text));
