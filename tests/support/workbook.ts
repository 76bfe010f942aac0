// Writes the smallest xlsx file that holds a table.
import { gzipSync } from "node:zlib";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Cells must need no XML escapes, and a row has at most 26. */
export function workbook(rows: string[][]): Buffer {
  const sheet = rows.map((row, index) => {
    const cells = row.map((text, column) => {
      const place = `${String.fromCharCode(65 + column)}${index + 1}`;
      return `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
    });
    return `<row r="${index + 1}">${cells.join("")}</row>`;
  });
  const relation = (type: string, target: string) =>
    `<Relationships><Relationship Id="r1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;
  return zip({
    "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="Class" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${sheet.join("")}</sheetData></worksheet>`,
  });
}

/** Little-endian numbers, each with its width in bytes. */
function fields(...numbers: [value: number, width: 2 | 4][]): Buffer {
  return Buffer.concat(
    numbers.map(([value, width]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

function zip(files: Record<string, string>): Buffer {
  const [bodies, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    // A gzip file is a 10-byte header, the deflated data, its CRC and its size: all that zip needs.
    const gzip = gzipSync(text);
    const [data, crc, size] = [gzip.subarray(10, -8), gzip.subarray(-8, -4), gzip.subarray(-4)];
    const name = Buffer.from(path);
    const header = Buffer.concat([
      fields([20, 2], [0, 2], [8, 2], [0, 2], [33, 2]), // version, flags, deflate, time, date
      crc,
      fields([data.length, 4]),
      size,
      fields([name.length, 2], [0, 2]),
    ]);
    const body = Buffer.concat([Buffer.from("PK\x03\x04"), header, name, data]);
    const place = [Buffer.alloc(10), fields([offset, 4]), name];
    directory.push(Buffer.concat([Buffer.from("PK\x01\x02"), fields([20, 2]), header, ...place]));
    bodies.push(body);
    offset += body.length;
  }
  const [listing, count] = [Buffer.concat(directory), directory.length];
  const end = fields([0, 4], [count, 2], [count, 2], [listing.length, 4], [offset, 4], [0, 2]);
  return Buffer.concat([...bodies, listing, Buffer.from("PK\x05\x06"), end]);
}
