import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';

export const SHEET = 'xl/worksheets/sheet1.xml';

export const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

/** For what the writing library cannot produce. */
export async function edited(bytes, part, pattern, replacement) {
  const parts = unzipSync(await bytes);
  return zipSync({ ...parts, [part]: strToU8(strFromU8(parts[part]).replace(pattern, replacement)) }, { level: 1 });
}
