// Reads a printed PDF: its words by position, and the QR codes that a scanner finds on a rendered page.
import { readFileSync } from "node:fs";
import { PDFiumLibrary } from "@hyzyla/pdfium";
import { getDocumentProxy } from "unpdf";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

const MM = 25.4 / 72;
/** A phone that holds a code in view resolves at least this. */
const DOTS_AN_INCH = 200;

// Left to itself, the library would fetch its module from the web.
prepareZXingModule({ overrides: { wasmBinary: readFileSync(new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm"))) } });

/** For each page: its size in whole millimetres, its words, and each piece of text with its place from the top left. */
export async function readPages(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const { items } = await page.getTextContent();
    pages.push({
      size: [width, height].map((points) => Math.round(points * MM)),
      words: items.map(({ str, hasEOL }) => str + (hasEOL ? " " : "")).join("").normalize("NFKC").replace(/\s+/g, " "),
      items: items.map(({ str, transform: [, , , , x, y] }) => ({ text: str.trim(), x: x * MM, y: (height - y) * MM })),
    });
  }
  return pages;
}

/** Renders a page, counting from 0. Gives its codes in reading order, the share of it that is inked, and whether any is coloured. */
export async function scanPage(bytes, index) {
  const library = await PDFiumLibrary.init();
  const pdf = await library.loadDocument(new Uint8Array(bytes));
  const { data, width, height } = await pdf.getPage(index).render({ scale: DOTS_AN_INCH / 72, render: "bitmap" });
  let [ink, coloured] = [0, false];
  for (let at = 0; at < data.length; at += 4) {
    ink += 1 - data[at + 1] / 255;
    coloured ||= Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 2] - data[at + 1]) > 6;
  }
  const found = await readBarcodes({ data: new Uint8ClampedArray(data), width, height }, { formats: ["QRCode"] });
  pdf.destroy();
  library.destroy();
  const codes = found.map(({ text, version, position: { topLeft, topRight } }) => ({
    text,
    ...topLeft,
    moduleMm: (((topRight.x - topLeft.x) / DOTS_AN_INCH) * 25.4) / (17 + 4 * Number(version)),
  }));
  const order = (one, other) => (Math.abs(one.y - other.y) < height / 8 ? one.x - other.x : one.y - other.y);
  return { codes: codes.sort(order), ink: ink / (width * height), coloured };
}
