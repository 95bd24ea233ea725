// The peer of bench_print.py: node pdfkit_boxes.js NODE_MODULES FONT CARDS.json OUT.pdf
const fs = require("fs");
const [modules, font, cards, output] = process.argv.slice(2);
const PDFDocument = require(require.resolve("pdfkit", { paths: [modules] }));

const mm = 72 / 25.4;
const document = new PDFDocument({ size: "A4", margin: 0, font });
document.pipe(fs.createWriteStream(output));
JSON.parse(fs.readFileSync(cards)).forEach(({ name, text }, index) => {
  if (index && index % 9 === 0) document.addPage();
  const x = (10.5 + (index % 3) * 63) * mm;
  const y = (16.5 + Math.floor((index % 9) / 3) * 88) * mm;
  document.rect(x, y, 63 * mm, 88 * mm).stroke();
  document.fontSize(13).text(name, x + 3 * mm, y + 4 * mm, { width: 57 * mm });
  document.fontSize(9).text(text, x + 3 * mm, y + 50 * mm, { width: 57 * mm });
});
document.end();
