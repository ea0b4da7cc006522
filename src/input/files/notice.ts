const told = new Set<string>();

/** Tells the designer about a doubt that does not stop the command. A file may be read many times, but is reported once. */
export function notify(place: string, doubt: string): void {
  const line = `notice: ${place}: ${doubt}`.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
  if (!told.has(line)) process.stderr.write(`${line}\n`);
  told.add(line);
}
