// Nobody can scroll or hover on a stream, so names are made to fit. Room is counted in letters of the usual width.

/** A style that shrinks a text whose longest word would not fit on a line. */
export function shrunkToFit(text: string, lettersALine: number): { fontSize: string } {
  const longest = Math.max(...text.split(' ').map((word) => word.length));
  return { fontSize: `${Math.min(1, lettersALine / longest)}em` };
}

/** The names, line by line. Each takes `gap` letters more than its own. */
export function linesOf(names: readonly string[], lettersALine: number, gap: number): string[][] {
  const lines: string[][] = [];
  let room = 0;
  for (const name of names) {
    if (name.length + gap > room) {
      lines.push([]);
      room = lettersALine;
    }
    lines[lines.length - 1].push(name);
    room -= name.length + gap;
  }
  return lines;
}
