import { ReadlineParser } from '@serialport/parser-readline';

const LF = 0x0a;

/** Cuts bytes into lines of at most `limit`, not counting their LF or CRLF. A longer line is dropped whole. */
export class Lines {
  readonly #parser = new ReadlineParser({ delimiter: '\n', encoding: 'latin1' });
  /** How much of the current line has arrived. */
  #length = 0;

  constructor(
    private readonly limit: number,
    private readonly on: { line(text: string): void; overlong(): void },
  ) {
    this.#parser.on('data', (line: string) => {
      const text = line.endsWith('\r') ? line.slice(0, -1) : line;
      if (text.length <= limit) on.line(text);
      else if (line.length < this.#cap) on.overlong();
    });
  }

  /** The shortest start of a line that is too long even if it ends in a CR. */
  get #cap(): number {
    return this.limit + 2;
  }

  /** The parser has no limit of its own and slows as it fills, so it is never given more than the cap. */
  push(bytes: Uint8Array): void {
    for (let start = 0; start < bytes.length; ) {
      const lf = bytes.indexOf(LF, start);
      const end = lf < 0 ? bytes.length : lf;
      const room = this.#cap - this.#length;
      this.#length = lf < 0 ? this.#length + end - start : 0;
      if (end - start < room) {
        this.#parser.write(bytes.subarray(start, end + 1));
      } else {
        if (room > 0) {
          this.#parser.write(bytes.subarray(start, start + room));
          this.on.overlong();
        }
        if (lf >= 0) this.#parser.write(bytes.subarray(lf, lf + 1));
      }
      start = end + 1;
    }
  }
}
